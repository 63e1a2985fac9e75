import type { Component } from "svelte";
import type { Table } from "../net/table.svelte";
import type { GameView } from "../protocol";
import { t } from "./messages.svelte";

export type Game = GameView["type"];

type Board = Component<{ table: Table; game: GameView }>;
type Position = Component<{ game: GameView; names: string[]; lang?: string }>;

const BOARDS = import.meta.glob<Board>("../games/*/Board.svelte", { import: "default" });
const POSITIONS = import.meta.glob<Position>("../games/*/Position.svelte", { import: "default" });

export const loadBoard = async (game: Game) => BOARDS[`../games/${game}/Board.svelte`]?.();
export const loadPosition = async (game: Game) => POSITIONS[`../games/${game}/Position.svelte`]?.();

/** Longwordix has another name in French. */
export const gameName = (game: Game) => t(`game.${game}`);
