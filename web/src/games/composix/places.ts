import { t } from "../../lib/messages.svelte";
import type { Card, ComposixView, Hint, Place, PlacePreview } from "../../protocol";

/** An end of a line, as a place, a move or a hint gives it. */
export type Spot = Pick<Place, "line" | "end">;

/** What makes the places on the table tappable. */
export interface Placing {
  spot?: Spot;
  hinted?: Spot;
  /** The move is on its way, so the card is shown as laid. */
  sending: boolean;
  pick(place: Place): void;
}

export function isAt(one: Spot | undefined, other: Spot | undefined): boolean {
  return one !== undefined && one.line === other?.line && one.end === other.end;
}

export function hintedSpot(hint?: Hint): Spot | undefined {
  return hint?.end && hint.place !== null ? { line: hint.place, end: hint.end } : undefined;
}

/** The line as it would be with the turned card in this place. */
export function cardsAt({ card, lines }: ComposixView, { line, end }: Spot): Card[] {
  const cards = lines[line]?.cards ?? [];
  if (!card) return cards;
  return end === "left" ? [card, ...cards] : [...cards, card];
}

export function spell(faces: string): string {
  return [...faces].map((face) => (face === "*" ? t("card.star") : face)).join(", ");
}

export function placeName(game: ComposixView, { line, end, faces }: Place): string {
  const where = line === game.lines.length ? "new" : end;
  return t(`composix.place.${where}`, { line: line + 1, letters: spell(faces) });
}

/** Whether the last word may still grow: nothing but its own letters has been typed since. */
export function isMidWord(text: string): boolean {
  return /[\p{L}\p{M}\p{N}'’-]$/u.test(text);
}

/** The places where the sentence can still come right without being mended. */
export function promising(previews: PlacePreview[], text: string): Place[] {
  const finished = isMidWord(text) ? -1 : undefined;
  return previews
    .filter(({ place, words }) => words.length <= place.faces.length)
    .filter(({ words }) => words.slice(0, finished).every((word) => word.fits))
    .map(({ place }) => place);
}
