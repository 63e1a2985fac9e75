import type { Message, Refused } from "../protocol";

/** Why a request failed, ready to be said to the player. */
class Failure extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

const UNREACHABLE: Message = { code: "net.unreachable", params: {} };
const PATIENCE_MS = 30_000;

interface Asking {
  body?: unknown;
  token?: string;
  /** By default POST with a body, and GET without. */
  method?: "POST" | "DELETE";
  signal?: AbortSignal;
}

export async function request(path: string, asking: Asking = {}): Promise<Blob> {
  const { body, token, method = body === undefined ? "GET" : "POST", signal } = asking;
  let failure = new Failure(UNREACHABLE);
  try {
    const response = await fetch(`api/${path}`, {
      method,
      body: JSON.stringify(body),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]),
    });
    if (response.ok) return await response.blob();
    const refused: Refused = await response.json();
    if (refused.type === "Refused") failure = new Failure(refused.message);
  } catch {
    // The network failed, or a proxy answered in the server's place.
  }
  throw failure;
}

/** Asks the server for JSON, or throws a `Failure`. */
export async function ask<Answer>(path: string, asking: Asking = {}): Promise<Answer> {
  const answer = await request(path, asking);
  return JSON.parse(await answer.text());
}

export function isRefusedTicket(error: unknown): error is Failure {
  return error instanceof Failure && error.reason.code === "refusal.no_ticket";
}

export function reasonOf(error: unknown): Message {
  return error instanceof Failure ? error.reason : UNREACHABLE;
}

export function randomId(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Saves an answer as a file. A plain link could not carry the token. */
export async function download(path: string, token: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await request(path, { token }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}
