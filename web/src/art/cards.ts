import { t } from "../lib/messages.svelte";

export type Look = "pink" | "blue" | "yellow" | "purple" | "star" | "firecracker";

export interface CardValue {
  id: number;
  /** A to Z, `*` or `!`. */
  face: string;
  look: Look;
}

/** What a screen reader calls a card, with the letter that a wild one stands for. */
export function cardName(
  { face, look }: Pick<CardValue, "face" | "look">,
  letter?: string | null,
): string {
  if (look !== "star" && look !== "firecracker") return t("card.letter", { letter: face });
  const card = t(`card.${look}`);
  return letter ? t("card.standing_for", { card, letter }) : card;
}
