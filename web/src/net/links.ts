import { redirect, route } from "../lib/route.svelte";
import { site } from "./site.svelte";

/** Takes a token out of the address, so that it is not shown, bookmarked or passed on. */
export function takeToken(): void {
  const [name, first = "", token] = route();
  if (name === "seat") redirect(`table/${first}`, { token });
  if (name === "slip") redirect(`pupil/${first}`, { token });
  if (name === "leader") redirect(`lead/${first}`, { token });
  if (name === "opener") {
    site.opener = first;
    redirect("");
  }
}
