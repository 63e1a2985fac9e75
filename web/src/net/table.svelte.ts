import { createSubscriber } from "svelte/reactivity";
import { say } from "../lib/messages.svelte";
import { announce, toast } from "../lib/notices.svelte";
import { chime } from "../lib/sound";
import type { Command, Message, Move, Refused, TableView, Ticket } from "../protocol";
import { randomId } from "./api";
import { Line, type Answer } from "./line";

const TICK_MS = 200;

/** The member who made the table. */
export const OWNER = 0;

/** A move that did not stand, and why. Only this device knows of it. */
export interface Setback {
  seat: number;
  move: Move;
  turn: number;
  refused: Refused;
}

/** This device's connection to a table. All that it offers is reactive. */
export class Table {
  status = $state<"connecting" | "live" | "reconnecting">("connecting");
  /** Why this device is no longer at the table. */
  gone = $state.raw<Message>();
  /** A move is on its way. */
  busy = $state(false);

  #view = $state.raw<TableView>();
  #setback = $state.raw<Setback>();
  #heardAt = 0;
  #line: Line;
  #tick = createSubscriber((update) => {
    const timer = setInterval(update, TICK_MS);
    return () => clearInterval(timer);
  });

  constructor(readonly ticket: Ticket) {
    this.#line = new Line(ticket, {
      hear: (reply) =>
        reply.type === "Gone" ? (this.gone = reply.message) : this.#see(reply.view),
      lost: () => (this.status = "reconnecting"),
    });
  }

  #see(view: TableView): void {
    this.status = "live";
    // Polls and answers can overtake each other.
    if (this.#view && view.version < this.#view.version) return;
    this.#heardAt = performance.now();
    this.#view = view;
  }

  get ready(): boolean {
    return this.#view !== undefined;
  }

  get view(): TableView {
    if (!this.#view) throw new Error("The table has not answered yet");
    return this.#view;
  }

  get isHost(): boolean {
    return this.view.me === this.view.host;
  }

  /** The seats that people play on this device: none for a watcher, several if it is shared. */
  get mySeats(): number[] {
    const { seats, me } = this.view;
    return seats.flatMap((seat, number) => (seat.member === me && !seat.bot ? [number] : []));
  }

  /** No move can be made: the game is paused, or the table is voting. */
  get halted(): boolean {
    return this.view.paused || this.view.vote !== null;
  }

  nameOf(seat: number): string {
    return this.view.seats[seat]?.name ?? "";
  }

  /** Milliseconds since the view came. A device's own clock may be wrong, so it is never read. */
  get age(): number {
    this.#tick();
    return performance.now() - this.#heardAt;
  }

  /** The game's clock, to compare with its deadlines. Whatever reads it runs again as it ticks. */
  get now(): number {
    return this.view.now + (this.halted ? 0 : this.age);
  }

  get setback(): Setback | undefined {
    const { turn, vote } = this.view;
    // Once the table is asked, the doubt is the vote's.
    return this.#setback?.turn === turn && this.#setback.seat !== vote?.seat
      ? this.#setback
      : undefined;
  }

  clearSetback(): void {
    this.#setback = undefined;
  }

  /** Resolves once the server has answered, with `view` already up to date. */
  do(command: Command): Promise<Answer> {
    return this.#line.send({ type: "Do", id: randomId(12), command });
  }

  /** Like `do`, but shows a refusal as a toast. Resolves with whether it was done. */
  async run(command: Command): Promise<boolean> {
    const answer = await this.do(command);
    if (answer.type === "Refused" && !this.gone) toast(say(answer.message), "bad");
    return answer.type === "Done";
  }

  /** Makes a move. A refusal is announced, and kept in `setback` for `Setback.svelte` to show. */
  async play(seat: number, move: Move, insist = false): Promise<boolean> {
    if (this.busy) return false;
    const { turn } = this.view;
    this.busy = true;
    const answer = await this.do({ type: "Play", seat, move, turn, insist });
    this.busy = false;
    this.clearSetback();
    if (answer.type === "Done") return true;
    chime("refused");
    const text = [...answer.reasons, answer.message].map(say).join(" ");
    if (turn === this.view.turn) {
      this.#setback = { seat, move, turn, refused: answer };
      announce(text);
    } else toast(text, "bad");
    return false;
  }

  /** How a move would lie on the cards. Nothing changes. */
  try(seat: number, move: Move): Promise<Answer> {
    return this.#line.send({ type: "Try", id: randomId(12), seat, move });
  }

  /** On a shared device, uncovers a seat's hand until the turn ends; `null` covers it again. */
  look(seat: number | null): Promise<Answer> {
    const look = seat === null ? null : { seat, turn: this.view.turn };
    return this.#line.send({ type: "LookAt", id: randomId(12), look });
  }

  close(): void {
    this.#line.close();
  }
}
