import { ask, reasonOf } from "../net/api";
import { Table } from "../net/table.svelte";
import type { Message, PupilSeat } from "../protocol";
import { isRefusedLink } from "./follow.svelte";

const RETRY_MS = 2000;

/** A pupil's table, whichever it is: it is looked up again when they are moved. */
export class Slip {
  seat = $state.raw<PupilSeat>();
  table = $state.raw<Table>();
  gone = $state.raw<Message>();
  #open = true;

  /** Make it in a component. */
  constructor(
    private readonly group: string,
    readonly token: string,
  ) {
    $effect(() => {
      if (!this.table || this.table.gone) void this.#find();
    });
    $effect(() => () => {
      this.#open = false;
      this.table?.close();
    });
  }

  /** The table cannot go on without them. */
  get isAwaited(): boolean {
    if (!this.table?.ready || !this.table.view.playing) return false;
    const { vote, game } = this.table.view;
    const [seat = -1] = this.table.mySeats;
    if (vote) return vote.waiting_for.includes(seat);
    if (game?.type !== "composix") return game?.to_move === seat;
    return game.players[seat]?.may.some((may) => may === "lay" || may === "give") ?? false;
  }

  async #find(): Promise<void> {
    const { token } = this;
    while (this.#open) {
      try {
        this.seat = await ask<PupilSeat>(`groups/${this.group}/seat`, { method: "POST", token });
        if (this.#open) this.table = new Table({ code: this.seat.code, token });
        return;
      } catch (error) {
        if (isRefusedLink(error)) return void (this.gone = reasonOf(error));
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    }
  }
}
