import { t } from "../lib/messages.svelte";
import type { GameView } from "../protocol";

export interface Term {
  label: string;
  points: number;
}

/** What a seat's score is made of. The server has done the counting. */
export function termsOf(game: GameView, seat: number): Term[] {
  if (game.type === "composix")
    return (game.players[seat]?.takings ?? [])
      .map((points, hand) => ({ label: t("sheet.takings", { hand: hand + 1 }), points }))
      .filter(({ points }) => points !== 0);
  const player = game.players[seat];
  if (!player) return [];
  const counts = { ...player, discards: player.discards.length };
  return (["abcd", "discards", "firecrackers", "hand", "draw"] as const)
    .map((row) => ({ label: t(`sheet.${row}`, { count: counts[row] }), points: player.score[row] }))
    .filter(({ points }) => points !== 0);
}

export const withMinus = (points: number) => String(points).replace("-", "−");
