/** `{@attach arrive}` on a new screen's heading: reading starts there if the focus was lost. */
export function arrive(heading: HTMLElement): void {
  heading.tabIndex = -1;
  if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}
