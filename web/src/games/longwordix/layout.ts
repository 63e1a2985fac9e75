import type { Card, LongwordixView, Way } from "../../protocol";

/** One letter of the word being made. */
export interface Letter {
  key: number;
  /** A to Z. */
  letter: string;
  /** As it was typed, accent and all. */
  written: string;
  /** The id of the card that the player chose for it. */
  pin?: number;
}

/** A letter, with the card that is drawn for it: from the hand or, with `pile`, from the table. */
export interface Tile extends Letter {
  card?: Card;
  pile?: number;
}

export const isWild = (card: Card) => card.look === "star" || card.look === "firecracker";

/** Whether this tile shows where the word goes: on its pile, or on a new one. */
export const isAnchor = (tile: Pick<Tile, "card" | "pile">) =>
  tile.pile !== undefined || tile.card?.look === "firecracker";

export function lettersIn(text: string): Pick<Letter, "letter" | "written">[] {
  const spelled = text.normalize("NFC").replace(/œ/gi, "oe").replace(/æ/gi, "ae");
  return [...spelled]
    .map((written) => ({ written, letter: written.normalize("NFKD").charAt(0).toUpperCase() }))
    .filter(({ letter }) => /^[A-Z]$/.test(letter));
}

export const spelling = (letters: Pick<Letter, "letter">[]) =>
  letters.map(({ letter }) => letter).join("");

/**
 * A card for each letter: the player's own choice, then the pile of the server's way, then any
 * card that shows the letter. It judges nothing: a half-made word is drawn as well as a whole one.
 */
export function layOut(letters: Letter[], game: LongwordixView, way?: Way): Tile[] {
  const hand: Omit<Tile, "key" | "written">[] = game.hand.map((card) => ({
    card,
    letter: card.face,
  }));
  const tops = game.piles.map(({ top }, pile) => ({ ...top, pile }));
  const advised = way ? [...way.laid.filter(isAnchor), ...tops.slice(way.pile, way.pile + 1)] : [];
  const tiles: Tile[] = letters.map((letter) => ({ ...letter }));

  function give(sources: typeof hand, suits: (tile: Tile, source: (typeof hand)[0]) => boolean) {
    for (const tile of tiles.filter(({ card }) => !card)) {
      const free = sources.filter(({ card }) => tiles.every((each) => each.card?.id !== card?.id));
      const source = free.find((each) => suits(tile, each));
      if (source) Object.assign(tile, { card: source.card, pile: source.pile });
    }
  }
  const same = (tile: Tile, source: { letter: string }) => tile.letter === source.letter;
  const anchors = (tile: Tile, source: { letter: string }) =>
    same(tile, source) && !tiles.some(isAnchor);

  give([...hand, ...tops], (tile, { card }) => tile.pin === card?.id);
  give(advised, anchors);
  give(hand, same);
  give(tops, anchors);
  give(hand, (_, { card }) => card?.look === "star");
  return tiles;
}
