import { recall, remember } from "../lib/storage";
import type { GroupLink } from "../protocol";

const PUPILS_TAB = "toutilix-pupil";

/** Once a slip has been opened in a tab, that tab never uses the links that this browser keeps. */
export const giveTabToPupil = () => (window.name = PUPILS_TAB);
export const takeTabBack = () => (window.name = "");
export const isPupilsTab = () => window.name === PUPILS_TAB;

const kept = () => recall<GroupLink[]>("groups", []);

/** The leader's links that this browser keeps, the last used first. They hold no name. */
export const links = () => (isPupilsTab() ? [] : kept());

export function keepLink(link: GroupLink): void {
  remember("groups", [link, ...kept().filter(({ id }) => id !== link.id)]);
}

export function dropLink(link: GroupLink): void {
  const others = kept().filter(({ id }) => id !== link.id);
  remember("groups", others);
}

/** A window that has nothing but what these pupils may see. */
export function openPupilsWindow(group: string, tokens: string[]): void {
  open(`#/slip/${group}/${tokens.join()}`, "_blank", "popup,noopener,width=1100,height=760");
}
