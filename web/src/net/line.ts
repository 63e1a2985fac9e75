import type {
  Done,
  Look,
  Message,
  Polled,
  Refused,
  Reply,
  Request,
  Ticket,
  Update,
  Gone,
} from "../protocol";
import { ask, isRefusedTicket, randomId } from "./api";

export type Answer = Done | Refused;

const FIRST_WORD_MS = 2500;
const QUIET_MS = 8000;
const PONG_MS = 4000;
const MAX_KILOBYTES = 256;
const RETRY_MS = [100, 400, 1000, 2000];

interface Listener {
  hear(reply: Update | Gone): void;
  lost(): void;
}

/** Keeps in touch with a table, by socket or else by polling. Every request gets its answer. */
export class Line {
  #look: Look | null = null;
  #unanswered = new Map<string, { request: Request; answer: (answer: Answer) => void }>();
  #transmit?: (request: Request) => void;
  /** Ends the present socket, poll or wait. */
  #attempt = new AbortController();
  #open = new AbortController();
  #failures = 0;

  constructor(
    private readonly ticket: Ticket,
    private readonly listener: Listener,
  ) {
    const options = { signal: this.#open.signal };
    addEventListener("online", () => this.#attempt.abort(), options);
    addEventListener("offline", () => this.#attempt.abort(), options);
    // A phone that wakes may hold a dead socket: a ping finds out.
    document.addEventListener("visibilitychange", () => this.#ping(), options);
    void this.#keepInTouch();
  }

  send(request: Request): Promise<Answer> {
    if (request.type === "LookAt") this.#look = request.look;
    return new Promise((answer) => {
      this.#unanswered.set(request.id, { request, answer });
      // The server hangs up on a larger one, which would then be sent again for ever.
      if (new Blob([JSON.stringify(request)]).size <= MAX_KILOBYTES * 1000)
        this.#transmit?.(request);
      else
        this.#refuse(request.id, {
          code: "refusal.too_large",
          params: { kilobytes: MAX_KILOBYTES },
        });
    });
  }

  close(): void {
    this.#open.abort();
    this.#attempt.abort();
  }

  #ping(): void {
    this.#transmit?.({ type: "Ping", id: randomId(4) });
  }

  async #keepInTouch(): Promise<void> {
    while (!this.#open.signal.aborted) {
      const answered = await this.#bySocket();
      if (!answered && !this.#open.signal.aborted) await this.#byPolling();
      if (this.#open.signal.aborted) return;
      this.listener.lost();
      const wait = RETRY_MS[this.#failures++] ?? 3000;
      await this.#during((end) => setTimeout(end, wait));
    }
  }

  #during(begin: (end: () => void, signal: AbortSignal) => void): Promise<void> {
    const attempt = (this.#attempt = new AbortController());
    return new Promise((resolve) => {
      attempt.signal.addEventListener("abort", () => {
        this.#transmit = undefined;
        resolve();
      });
      begin(() => attempt.abort(), attempt.signal);
    });
  }

  /** The server acts once for each id, so whatever is unanswered can safely go again. */
  #connected(transmit: (request: Request) => void): void {
    this.#transmit = transmit;
    this.#failures = 0;
    for (const { request } of this.#unanswered.values()) transmit(request);
  }

  #receive(reply: Reply): void {
    if (reply.type === "Gone") this.#giveUp(reply.message);
    if (reply.type === "Gone" || reply.type === "Update") return this.listener.hear(reply);
    if (reply.type === "Done" && reply.view) this.#receive({ type: "Update", view: reply.view });
    this.#unanswered.get(reply.id)?.answer(reply);
    this.#unanswered.delete(reply.id);
  }

  #giveUp(message: Message): void {
    this.close();
    for (const id of this.#unanswered.keys()) this.#refuse(id, message);
  }

  #refuse(id: string, message: Message): void {
    this.#receive({ type: "Refused", id, message, reasons: [], remedy: null });
  }

  /** Resolves when the socket ends, with whether the table was ever heard on it. */
  async #bySocket(): Promise<boolean> {
    const address = new URL(`api/tables/${this.ticket.code}/live`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    let answered = false;
    let quiet: number | undefined;
    let overdue: number | undefined;
    await this.#during((end, signal) => {
      const transmit = (request: Request) => {
        socket.send(JSON.stringify(request));
        overdue ??= window.setTimeout(end, PONG_MS);
      };
      const hello = () =>
        socket.send(JSON.stringify({ type: "Hello", token: this.ticket.token, look: this.#look }));
      const hear = ({ data }: MessageEvent<string>) => {
        clearTimeout(quiet);
        clearTimeout(overdue);
        overdue = undefined;
        quiet = window.setTimeout(() => this.#ping(), QUIET_MS);
        const reply: Reply = JSON.parse(data);
        this.#receive(reply);
        if (answered || reply.type !== "Update") return;
        answered = true;
        this.#connected(transmit);
      };
      overdue = window.setTimeout(end, FIRST_WORD_MS);
      socket.addEventListener("open", hello, { signal });
      socket.addEventListener("message", hear, { signal });
      socket.addEventListener("close", end, { signal });
    });
    clearTimeout(quiet);
    clearTimeout(overdue);
    socket.close();
    return answered;
  }

  /** Resolves at the first request that fails. */
  #byPolling(): Promise<void> {
    const { code, token } = this.ticket;
    const path = (route: string, tag = "") => {
      const look = this.#look ? `&seat=${this.#look.seat}&turn=${this.#look.turn}` : "";
      return `tables/${code}/${route}?tag=${tag}${look}`;
    };
    return this.#during((end, signal) => {
      let polling = new AbortController();
      const fail = (error: unknown) => {
        if (isRefusedTicket(error)) this.#receive({ type: "Gone", message: error.reason });
        end();
      };
      const transmit = (body: Request) => {
        if (body.type === "LookAt") void poll();
        ask<Reply>(path("send"), { body, token, signal }).then((r) => this.#receive(r), fail);
      };
      // A poll carries the look that it was sent with, so a new look takes a new poll.
      const poll = async () => {
        polling.abort();
        const mine = AbortSignal.any([signal, (polling = new AbortController()).signal]);
        try {
          for (let tag = ""; ;) {
            const polled: Polled = await ask(path("poll", tag), { token, signal: mine });
            if (mine.aborted) return;
            tag = polled.tag;
            this.#receive({ type: "Update", view: polled.view });
            if (!this.#transmit) this.#connected(transmit);
          }
        } catch (error) {
          if (!mine.aborted) fail(error);
        }
      };
      void poll();
    });
  }
}
