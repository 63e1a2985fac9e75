import { ask, reasonOf } from "../net/api";
import type { Message } from "../protocol";

const BREATH_MS = 150;
const RETRY_MS = 2000;

export const isRefusedLink = (error: unknown) => reasonOf(error).code === "leading.no_link";

/** Something on the server, kept up to date for as long as the component that makes this lives. */
export class Followed<Shown> {
  shown = $state.raw<Shown>();
  lost = $state(false);
  /** Why there will be no more. */
  gone = $state.raw<Message>();
  #round = $state(0);

  constructor(path: string, token: () => string) {
    $effect(() => {
      void this.#round;
      const polling = new AbortController();
      void this.#poll(path, token(), polling.signal);
      return () => polling.abort();
    });
  }

  /** Asks again at once. */
  refresh(): void {
    this.#round++;
  }

  async #poll(path: string, token: string, signal: AbortSignal): Promise<void> {
    let tag = "";
    while (!signal.aborted) {
      try {
        const answer = await ask<{ tag: string; shown: Shown }>(`${path}?tag=${tag}`, {
          token,
          signal,
        });
        if (signal.aborted) return;
        [tag, this.shown, this.lost, this.gone] = [answer.tag, answer.shown, false, undefined];
      } catch (error) {
        if (signal.aborted) return;
        if (isRefusedLink(error)) return void (this.gone = reasonOf(error));
        [tag, this.lost] = ["", true];
      }
      await new Promise((wake) => setTimeout(wake, this.lost ? RETRY_MS : BREATH_MS));
    }
  }
}
