import { recall, remember } from "../../lib/storage";
import type { Table } from "../../net/table.svelte";
import type { Lay, PlacePreview } from "../../protocol";
import { isAt, isMidWord, promising, type Spot } from "./places";

/** What outlives a reload. */
interface Kept {
  turn: string;
  text: string;
  picked?: Spot;
  secret: boolean;
}

/** One seat's sentence for one turned card, and the place that it is meant for. */
export class Draft {
  /** Where the card would go. It follows the sentence, unless the player's own pick fits. */
  spot = $state.raw<Spot>();
  picked = $state.raw<Spot>();
  /** The player is preparing a challenge. */
  secret = $state(false);
  sending = $state(false);

  readonly #turn: string;
  #text = $state("");
  #lined = $state.raw({ text: "", previews: [] as PlacePreview[] });
  #asking?: Promise<void>;
  #pickedSinceTyping = false;

  constructor(
    private readonly table: Table,
    readonly seat: number,
    suggested?: Spot,
  ) {
    this.#turn = `${table.ticket.code}/${table.view.games}/${table.view.turn}`;
    this.spot = suggested;
    const kept = recall<Kept | undefined>(`sentence.${seat}`, undefined);
    if (kept?.turn !== this.#turn) return;
    this.secret = kept.secret;
    this.pick(kept.picked);
    if (kept.text) this.text = kept.text;
  }

  /** Run in an effect, it saves every change. */
  keep(): void {
    const { text, picked, secret } = this;
    remember(`sentence.${this.seat}`, { turn: this.#turn, text, picked, secret } satisfies Kept);
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    this.#pickedSinceTyping = false;
    this.table.clearSetback();
    this.#asking ??= this.#lineUp();
  }

  get preview(): PlacePreview | undefined {
    return this.#lined.previews.find(({ place }) => isAt(place, this.spot));
  }

  get midWord(): boolean {
    return isMidWord(this.#lined.text);
  }

  pick(spot?: Spot): void {
    if (!spot) return;
    this.spot = this.picked = spot;
    this.#pickedSinceTyping = true;
    this.table.clearSetback();
  }

  /** Lays the card or, as a `Challenge`, hands the sentence in. A refused one stays. */
  async send(type: "Lay" | "Challenge"): Promise<void> {
    if (this.sending) return;
    const { turn } = this.table.view;
    this.sending = true;
    await this.#asking;
    if (!this.picked) this.#moveAmong(this.#complete);
    if (this.spot && turn === this.table.view.turn) {
      const { line, end } = this.spot;
      const idea: Lay = { type: "Lay", line, end, sentence: this.#text };
      await this.table.play(this.seat, type === "Lay" ? idea : { type, idea });
    }
    this.sending = false;
  }

  get #complete(): Spot[] {
    return this.#lined.previews.filter(({ complete }) => complete).map(({ place }) => place);
  }

  /** One question at a time, so that fast typing on a slow line builds up no queue. */
  async #lineUp(): Promise<void> {
    do {
      const text = this.#text;
      const move: Lay = { type: "Lay", line: 0, end: "right", sentence: text };
      const answer = await this.table.try(this.seat, move);
      const preview = answer.type === "Done" ? answer.preview : undefined;
      this.#lined = { text, previews: preview?.type === "SentencePreview" ? preview.places : [] };
      if (!this.#pickedSinceTyping) this.#follow();
    } while (this.#lined.text !== this.#text);
    this.#asking = undefined;
  }

  #follow(): void {
    const { text, previews } = this.#lined;
    const possible = promising(previews, text);
    const isPossible = (spot?: Spot) => possible.some((place) => isAt(place, spot));
    if (isPossible(this.picked)) this.spot = this.picked;
    else if (isPossible(this.spot) && !/[.!?…]\s*$/.test(text)) return;
    else if (this.#complete.length > 0) this.#moveAmong(this.#complete);
    else if (possible.length === 1 || !this.picked) this.#moveAmong(possible);
  }

  #moveAmong(spots: Spot[]): void {
    this.spot = spots.find((spot) => isAt(spot, this.spot)) ?? spots[0] ?? this.spot;
  }
}
