import { recall, remember } from "../lib/storage";
import type { GameView, TableView, Ticket } from "../protocol";
import { isRefusedTicket, request } from "./api";

/** A table that this browser belongs to. */
export interface Kept extends Ticket {
  seen?: { game: GameView["type"]; names: string[]; stage: Stage; at: number };
  /** The server did not know it. It is still kept, in case that was the wrong database. */
  refused?: boolean;
}

export type Stage = "lobby" | "playing" | "over";

export const stageOf = (view: TableView): Stage =>
  view.playing ? "playing" : view.game ? "over" : "lobby";

/** The last seen comes first. */
export function tickets(): Kept[] {
  return recall<Kept[]>("tickets", []);
}

export function ticketFor(code: string): Kept | undefined {
  return tickets().find((ticket) => ticket.code === code);
}

/** A good ticket is never replaced by another, so a host may try a player's link. */
export function keepTicket(ticket: Kept): void {
  const held = ticketFor(ticket.code);
  if (held && held.token !== ticket.token && !held.refused) return;
  remember("tickets", [ticket, ...tickets().filter(({ code }) => code !== ticket.code)]);
}

/** Takes a table off the list of games to resume. */
export function shelveTicket({ code }: Ticket): void {
  const held = ticketFor(code);
  if (held?.seen) keepTicket({ ...held, seen: { ...held.seen, stage: "over" } });
}

/** Once its old ticket is known to be dead, this browser can keep the one from a seat's link. */
export async function keepLinkedTicket(ticket: Ticket): Promise<void> {
  const held = ticketFor(ticket.code);
  if (!held || held.token === ticket.token) return;
  const failure = await request(`tables/${held.code}/poll`, held).catch((error) => error);
  // The table's page may have kept the new one in the meantime.
  if (!isRefusedTicket(failure) || ticketFor(ticket.code)?.token !== held.token) return;
  dropTicket(held);
  keepTicket({ ...held, ...ticket, refused: false });
}

export function dropTicket({ token }: Ticket): void {
  const others = tickets().filter((ticket) => ticket.token !== token);
  remember("tickets", others);
}
