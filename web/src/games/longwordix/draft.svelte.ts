import { recall, remember } from "../../lib/storage";
import type { Table } from "../../net/table.svelte";
import type { Card, LongwordixView, Message, PlayWord, Way, WordPreview } from "../../protocol";
import { isAnchor, layOut, lettersIn, spelling, type Letter, type Tile } from "./layout";

/** What the server last said of the draft. */
interface Advice {
  /** Every pile that would take the word. */
  ways: Way[];
  /** For the very cards that are drawn. */
  preview?: WordPreview;
  refusal?: Message;
}

/** The word that outlives a reload. */
interface Kept {
  /** Which of the seat's words this was to be. */
  word: string;
  text: string;
  pins: (number | null)[];
}

let keys = 0;

/** The word that a seat is making, and the order of its hand. Both outlive every update. */
export class Draft {
  #text = $state("");
  #letters = $state.raw<Letter[]>([]);
  #advice = $state.raw<Advice>({ ways: [] });
  #order = $state.raw<number[]>([]);
  #chosenTop = $state<number>();
  #tiles = $derived.by(() => layOut(this.#letters, this.game(), this.#advice.ways[0]));
  #consulting?: Promise<void>;
  #stale = false;

  constructor(
    private readonly table: Table,
    readonly seat: number,
    private readonly game: () => LongwordixView,
  ) {
    const kept = recall(`hand-order.${seat}`, { deal: "", order: [] });
    if (kept.deal === this.#deal) this.#order = kept.order;
    const begun = recall<Kept | undefined>(`word.${seat}`, undefined);
    if (begun?.word !== this.#word) return;
    this.#text = begun.text;
    this.#letters = lettersIn(begun.text).map((letter, at) => ({
      key: keys++,
      pin: begun.pins[at] ?? undefined,
      ...letter,
    }));
  }

  /** Card ids come round again in the next game, so an order is kept for one deal only. */
  get #deal(): string {
    return `${this.table.ticket.code}/${this.table.view.games}`;
  }

  get #word(): string {
    const played = this.game().history.filter(({ seat, word }) => word && seat === this.seat);
    return `${this.#deal}/${played.length}`;
  }

  /** In the player's own order, with new cards last. */
  get hand(): Card[] {
    const { hand } = this.game();
    const kept = this.#order.flatMap((id) => hand.filter((card) => card.id === id));
    return [...kept, ...hand.filter((card) => !kept.includes(card))];
  }

  set hand(cards: Card[]) {
    this.#order = cards.map((card) => card.id);
    remember(`hand-order.${this.seat}`, { deal: this.#deal, order: this.#order });
  }

  get text(): string {
    return this.#text;
  }

  /** The letters on both sides of an edit keep their cards. */
  set text(text: string) {
    const [before, after] = [this.#letters, lettersIn(text)];
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head]?.letter === after[head]?.letter) head++;
    while (head + tail < most && before.at(-1 - tail)?.letter === after.at(-1 - tail)?.letter)
      tail++;
    const kept = (at: number) =>
      at < head ? before[at] : at >= after.length - tail ? before.at(at - after.length) : undefined;
    this.#edit(
      after.map((letter, at) => ({ key: keys++, ...kept(at), ...letter })),
      text,
    );
  }

  get tiles(): Tile[] {
    return this.#tiles;
  }

  get ways(): Way[] {
    return this.#advice.ways;
  }

  get refusal(): Message | undefined {
    return this.#advice.refusal;
  }

  /** The way that the word would be laid, once its cards fit. */
  get way(): Way | undefined {
    return this.#advice.preview?.ways[0];
  }

  /** A pile whose letter the player has taken from the hand instead. */
  get overlooked(): Way | undefined {
    if (!this.refusal || this.tiles.some(isAnchor)) return undefined;
    return this.ways.find((way) => way.table_at !== null);
  }

  get topChoices(): Tile[] {
    const letters = this.#advice.preview?.top_letters ?? [];
    return this.tiles.filter(
      (tile) => tile.card && !isAnchor(tile) && letters.includes(tile.letter),
    );
  }

  get top(): Tile | undefined {
    const choice = (id?: number) => this.topChoices.find((tile) => tile.card?.id === id);
    return choice(this.#chosenTop) ?? choice(this.way?.top.card.id);
  }

  set top(tile: Tile) {
    this.#chosenTop = tile.card?.id;
  }

  tileOf(card: Card): Tile | undefined {
    return this.tiles.find((tile) => tile.card?.id === card.id);
  }

  add(card: Card, letter: string, at = Infinity): void {
    const added = { key: keys++, letter, written: letter.toLowerCase(), pin: card.id };
    this.#edit(this.#letters.toSpliced(at, 0, added));
  }

  remove({ key }: Letter): void {
    this.#edit(this.#letters.filter((letter) => letter.key !== key));
  }

  move({ key }: Letter, to: number): void {
    const moved = this.#letters.filter((letter) => letter.key === key);
    this.#edit(this.#letters.filter((letter) => letter.key !== key).toSpliced(to, 0, ...moved));
  }

  /** Has a letter that is already in the word use this card. */
  pin({ key }: Letter, card?: Card): void {
    const letters = this.#letters.map((each) =>
      each.key === key ? { ...each, pin: card?.id } : each,
    );
    this.#edit(letters, this.#text);
  }

  /** Lays the same word as `way` says, in place of the pile or firecracker that it used. */
  follow(way: Way): void {
    const anchor = this.game().piles[way.pile]?.top ?? way.laid.find(isAnchor);
    const target = this.tiles.find((tile) => tile.letter === anchor?.letter);
    for (const tile of this.tiles.filter(isAnchor)) this.pin(tile);
    if (target) this.pin(target, anchor?.card);
  }

  /** Empties the draft if it is the word that has just been played. */
  played(word: string): void {
    if (spelling(lettersIn(word)) === spelling(this.#letters)) this.text = "";
  }

  /** Changes with all that the server's advice depends on. */
  get question(): string {
    const { hand, piles } = this.game();
    return JSON.stringify([this.#text, this.#letters, hand, piles]);
  }

  /** Asks how the word would lie. However fast the edits, one question at a time is on its way. */
  consult(): void {
    this.#stale = true;
    this.#consulting ??= this.#catchUp().finally(() => (this.#consulting = undefined));
  }

  /** The move as it is drawn, once the server's advice has caught up with the draft. */
  async finish(): Promise<PlayWord> {
    await this.#consulting;
    if (this.overlooked) {
      this.follow(this.overlooked);
      this.consult();
      await this.#consulting;
    }
    const { top } = this;
    return { ...this.#moveFor(this.tiles), top: top?.card?.id, top_letter: top?.letter };
  }

  #edit(letters: Letter[], text = letters.map(({ written }) => written).join("")): void {
    this.#letters = letters;
    this.#text = text;
    if (letters.length === 0) this.#chosenTop = undefined;
    if (letters.length < 2) this.#advice = { ways: [] };
    this.table.clearSetback();
    const pins = letters.map(({ pin }) => pin ?? null);
    remember(`word.${this.seat}`, { word: this.#word, text, pins } satisfies Kept);
  }

  #moveFor(tiles: Tile[]): PlayWord {
    const pile = tiles.find((tile) => tile.pile !== undefined)?.pile;
    const cards = tiles.flatMap(({ card, pile }) => (card && pile === undefined ? [card.id] : []));
    const whole = tiles.every((tile) => tile.card);
    return { type: "PlayWord", word: this.#text, pile, cards: whole ? cards : [] };
  }

  async #catchUp(): Promise<void> {
    while (this.#stale) {
      this.#stale = false;
      if (this.#letters.length < 2) {
        // A leader follows the attempt from its first letter, and sees it being cleared.
        if (this.table.view.settings.led) await this.#try({ type: "PlayWord", word: this.#text });
        continue;
      }
      const ways = (await this.#try({ type: "PlayWord", word: this.#text })).preview?.ways ?? [];
      if (this.#stale) continue;
      const drawn = await this.#try(this.#moveFor(layOut(this.#letters, this.game(), ways[0])));
      if (!this.#stale) this.#advice = { ways, ...drawn };
    }
  }

  async #try(move: PlayWord): Promise<Omit<Advice, "ways">> {
    const answer = await this.table.try(this.seat, move);
    if (answer.type === "Refused") return { refusal: answer.message };
    return answer.preview?.type === "WordPreview" ? { preview: answer.preview } : {};
  }
}
