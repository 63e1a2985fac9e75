import type { Component } from "svelte";
import type { Table } from "../net/table.svelte";
import type { GameView } from "../protocol";

export type Game = GameView["type"];

type Loaders<Props extends object> = Record<string, () => Promise<Component<Props>>>;

const BOARDS: Loaders<{ table: Table; game: GameView }> = import.meta.glob(
  "../games/*/Board.svelte",
  { import: "default" },
);
const POSITIONS: Loaders<{ game: GameView; names: string[] }> = import.meta.glob(
  "../games/*/Position.svelte",
  { import: "default" },
);

export const loadBoard = async (game: Game) => BOARDS[`../games/${game}/Board.svelte`]?.();
export const loadPosition = async (game: Game) => POSITIONS[`../games/${game}/Position.svelte`]?.();
