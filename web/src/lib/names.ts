import { t } from "./messages.svelte";
import { recall, remember } from "./storage";

export const ownName = () => recall("name", "");
export const rememberName = (name: string) => remember("name", name.trim());

/** Nobody has to give a name: a seat's animal will do. */
export const nameOr = (typed: string, seat: number) => typed.trim() || t(`animal.${seat}`);
