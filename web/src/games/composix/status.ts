import { t } from "../../lib/messages.svelte";
import type { Table } from "../../net/table.svelte";
import type { ComposixView, Message } from "../../protocol";
import type { Draft } from "./draft.svelte";

const AGAIN: Record<string, string> = {
  "news.turned": "vowel",
  "news.turned_star": "star",
  "news.turned_firecracker": "firecracker",
};
const FRESH_START = ["news.hand", "news.hand_star", "news.taken_back"];

/** Why the same player has turned two cards in a row, if they have. */
export function whyAgain(news: Message[]): string {
  const since = news.slice(news.findLastIndex(({ code }) => FRESH_START.includes(code)) + 1);
  const [before, last] = since.filter(({ code }) => code in AGAIN).slice(-2);
  if (!before || before.params.name !== last?.params.name) return "";
  return t(`composix.again.${AGAIN[before.code]}`, before.params);
}

/** What is happening, and what to do about it, for the seat that acts on this device or for none. */
export function statusOf(table: Table, game: ComposixView, seat?: number): [string, string] {
  const mover = game.to_move ?? 0;
  const names = {
    name: table.nameOf(mover),
    challenger: table.nameOf(game.challenger ?? mover),
    helper: table.nameOf(seat ?? mover),
  };
  const told = (code: string): [string, string] => [
    t(`composix.status.${code}`, names),
    t(`composix.status.${code}.more`, names),
  ];
  const mine = seat === mover;
  const firecracker = game.card?.look === "firecracker";
  switch (game.phase) {
    case "countdown":
      return told(mine ? "hurry" : "countdown");
    case "answering":
      return told(seat === game.challenger ? "answer" : "answering");
    case "helping":
      return told(seat === undefined ? "helping" : "help");
    case "thinking":
      if (firecracker) return told(mine ? "give" : "giving");
      return told(mine ? "turn" : seat === undefined ? "thinking" : "secret");
  }
}

/** The guided first turn's next step. */
export function coachingFor(game: ComposixView, draft: Draft): string {
  if (!draft.picked && !draft.text) return t("composix.coach.place");
  if (game.players[draft.seat]?.speaks) return t("composix.coach.say");
  return t(draft.preview?.complete ? "composix.coach.lay" : "composix.coach.type");
}
