import type { BotLevel } from "../lib/choices";
import type { Game } from "../lib/games";
import { say } from "../lib/messages.svelte";
import { nameOr, rememberName } from "../lib/names";
import { toast } from "../lib/notices.svelte";
import { preferences } from "../lib/preferences.svelte";
import { go } from "../lib/route.svelte";
import { recall, remember } from "../lib/storage";
import { ask, reasonOf } from "../net/api";
import { site } from "../net/site.svelte";
import { keepTicket } from "../net/tickets";
import type { Command, NewTable, Settings, Ticket } from "../protocol";
import { lasting } from "../settings/lengths";

/** What carries over to the next game. The rest could surprise whoever plays next. */
interface Habits {
  game: Game;
  level: BotLevel;
  options: Partial<Record<Game, Settings["options"]>>;
}

/** The table that the first page is about to make. */
export class Plan {
  habits = $state(recall<Habits>("habits", { game: "longwordix", level: "easy", options: {} }));
  busy = $state(false);
  #chosen = $state.raw<Partial<Settings>>({});

  get settings(): Settings {
    const { game, options } = this.habits;
    const usual = site.welcome.defaults.find((each) => each.options.type === game) as Settings;
    return {
      ...usual,
      lang: preferences.language,
      ...this.#chosen,
      options: options[game] ?? lasting(usual.options, "short"),
    };
  }

  set settings({ lang, ...others }: Settings) {
    this.habits.options[this.habits.game] = others.options;
    // Until it is chosen, the table's language follows the page's.
    this.#chosen = lang === preferences.language ? others : { lang, ...others };
  }

  /** Seats these people on this device, runs the commands, and goes to the table. */
  async open(typed: string[], ...then: Command[]): Promise<void> {
    if (this.busy) return;
    const [name = "", ...others] = typed.map(nameOr);
    const seats = others.map((name): Command => ({ type: "Sit", name }));
    const body: NewTable = { settings: this.settings, name, then: [...seats, ...then] };
    this.busy = true;
    try {
      const ticket = await ask<Ticket>("tables", { body });
      keepTicket(ticket);
      rememberName(typed[0] ?? "");
      remember("habits", this.habits);
      go(`table/${ticket.code}`);
    } catch (error) {
      toast(say(reasonOf(error)), "bad");
      this.busy = false;
    }
  }
}
