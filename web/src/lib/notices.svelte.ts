export type Tone = "info" | "good" | "bad";

const TOAST_MS = 7000;
let toastTimer: ReturnType<typeof setTimeout>;

export const notices = $state({
  unsaid: [] as string[],
  toast: undefined as { text: string; tone: Tone } | undefined,
  /** Open dialogs make the rest of the page inert, so the topmost one shows the notices. */
  dialogs: [] as string[],
});

/** Has a screen reader say something once, without moving the focus. */
export function announce(text: string): void {
  // Deferred, so that any dialog that the same move opens or closes has done so.
  setTimeout(() => notices.unsaid.push(text));
}

/** Shows a short notice for a while, and announces it. */
export function toast(text: string, tone: Tone = "info"): void {
  notices.toast = { text, tone };
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (notices.toast = undefined), TOAST_MS);
}
