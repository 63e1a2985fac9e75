import { recall, remember } from "../lib/storage";
import type { Network, Welcome } from "../protocol";
import { ask } from "./api";

const THIS_MACHINE = /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/;
const OWN_ADDRESS = location.origin + location.pathname.replace(/[^/]*$/, "");

let welcome = $state.raw<Welcome>();

/** What the server says of itself. */
export const site = {
  get welcome(): Welcome {
    if (!welcome) throw new Error("The server has not answered yet");
    return welcome;
  },

  async load(): Promise<void> {
    welcome = await ask<Welcome>("welcome");
  },

  /** The page was opened by a name that means nothing to another device. */
  isLocal: THIS_MACHINE.test(location.hostname),

  /** Where another device can reach this site, the likeliest first. */
  get addresses(): string[] {
    return this.isLocal ? this.welcome.network.addresses : [OWN_ADDRESS];
  },

  /** Only the browser that the command opened has this token. */
  get opener(): string {
    return recall("opener", "");
  },

  set opener(token: string) {
    remember("opener", token);
  },

  async letOthersIn(open: boolean): Promise<void> {
    const method = open ? "POST" : "DELETE";
    const network = await ask<Network>("lan", { method, token: this.opener });
    welcome = { ...this.welcome, network };
  },
};
