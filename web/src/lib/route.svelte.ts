const read = () => location.hash.replace(/^#\/?/, "").split("/");

let parts = $state.raw(read());
addEventListener("hashchange", () => (parts = read()));

/** `#/table/123` is `["table", "123"]`. */
export function route(): string[] {
  return parts;
}

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Leaves no trace of the present address in the history. `state` stays with this tab. */
export function redirect(path: string, state: unknown = null): void {
  history.replaceState(state, "", `#/${path}`);
  parts = read();
}
