import type { Game } from "../lib/games";
import { recall, remember } from "../lib/storage";

let taught = $state.raw(recall<Game[]>("taught", []));

/** Whether this device has yet to see the game's guided first turn. */
export function needsCoach(game: Game): boolean {
  return !taught.includes(game);
}

export function setTaught(game: Game, done = true): void {
  const others = taught.filter((each) => each !== game);
  remember("taught", (taught = done ? [...others, game] : others));
}
