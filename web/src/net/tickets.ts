import { recall, remember } from "../lib/storage";
import type { GameView, Ticket } from "../protocol";

/** A table that this browser belongs to, as it was last seen. */
export interface Kept extends Ticket {
  seen?: { game: GameView["type"]; lang: string; names: string[]; playing: boolean; at: number };
}

export function tickets(): Kept[] {
  return recall<Kept[]>("tickets", []);
}

export function ticketFor(code: string): Kept | undefined {
  return tickets().find((ticket) => ticket.code === code);
}

export function keepTicket(ticket: Kept): void {
  remember("tickets", [ticket, ...tickets().filter(({ code }) => code !== ticket.code)]);
}

export function dropTicket({ token }: Ticket): void {
  remember(
    "tickets",
    tickets().filter((ticket) => ticket.token !== token),
  );
}
