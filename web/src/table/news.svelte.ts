import { untrack } from "svelte";
import { say, t } from "../lib/messages.svelte";
import { announce, toast } from "../lib/notices.svelte";
import { chime } from "../lib/sound";
import type { Table } from "../net/table.svelte";
import type { Message, TableView } from "../protocol";

/** News that the board does not show by itself. */
const UNSEEN = /^news\.(host|taken_back|vote_|word_added|bot_stands_in|seat_taken_up|away)/;

/** Announces what happens at a table, once, and keeps the log. Make it in a component. */
export class News {
  log = $state.raw<Message[]>([]);
  #before?: TableView;

  constructor(private readonly table: Table) {
    // Before the board, so that what happened is told ahead of what the board has to add.
    $effect.pre(() => {
      const { view } = table;
      untrack(() => this.#see(view));
    });
  }

  get myTurn(): boolean {
    const seat = this.table.view.game?.to_move ?? null;
    return this.table.view.playing && seat !== null && this.table.mySeats.includes(seat);
  }

  #see(view: TableView): void {
    const before = this.#before;
    this.#before = view;
    const count = before ? view.news_count - before.news_count : 0;
    const fresh = count > 0 ? view.news.slice(-count) : [];
    if (before?.games !== view.games || !before.game) this.log = view.news;
    else if (fresh.length > 0) this.log = [...this.log, ...fresh];

    const told = [...(before ? comings(before, view) : []), ...fresh];
    const newTurn = view.playing && before?.turn !== view.turn;
    const text = [...told.map(say), newTurn ? this.#whoseTurn() : ""].join(" ").trim();
    if (told.some(({ code }) => UNSEEN.test(code))) toast(text);
    else if (text) announce(text);

    if (before?.playing && view.game?.outcome) chime("win");
    else if (before && newTurn && this.myTurn) chime("turn");
  }

  #whoseTurn(): string {
    const seat = this.table.view.game?.to_move ?? null;
    if (seat === null) return "";
    if (this.myTurn && this.table.mySeats.length === 1) return t("table.your_turn");
    return t("table.turn_of", { name: this.table.nameOf(seat) });
  }
}

/** Who has come to the table, and whether the host has gone or changed. */
function comings(before: TableView, view: TableView): Message[] {
  return view.members.flatMap(({ id, name, present }) => {
    const was = before.members.find((member) => member.id === id);
    if (!was) return [{ code: "news.joined", params: { name } }];
    // A view has no news of its own until it has a game.
    const newHost = !view.game && id === view.host && id !== before.host;
    if (newHost) return [{ code: "news.host", params: { name } }];
    const hostLeft = id === view.host && was.present && !present;
    return hostLeft ? [{ code: "news.away", params: { name } }] : [];
  });
}
