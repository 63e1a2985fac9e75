import { flip } from "svelte/animate";
import { backOut, cubicOut } from "svelte/easing";
import { prefersReducedMotion } from "svelte/motion";
import type { TransitionConfig } from "svelte/transition";

interface Entrance {
  /** The card's place among those that arrive together. */
  index?: number;
  /** Where it comes from, such as a draw pile or a seat. */
  from?: Element | null;
}

function unlessReduced<Config extends object>(config: Config): Config | { duration: 0 } {
  return prefersReducedMotion.current ? { duration: 0 } : config;
}

function offset(node: Element, from: Entrance["from"], rise: number): [number, number] {
  if (!from) return [0, rise];
  const [start, end] = [from.getBoundingClientRect(), node.getBoundingClientRect()];
  return [start.x - end.x + (start.width - end.width) / 2, start.y - end.y];
}

/** `in:deal={{ index }}`: a card slides into a hand. */
export function deal(node: Element, { index = 0, from }: Entrance = {}): TransitionConfig {
  const [x, y] = offset(node, from, -48);
  return unlessReduced<TransitionConfig>({
    delay: index * 55,
    duration: 340,
    easing: cubicOut,
    css: (t, u) => `opacity: ${t * 3}; translate: ${u * x}px ${u * y}px; rotate: ${u * -14}deg`,
  });
}

/** `in:lay`: a card drops onto the table. */
export function lay(node: Element, { index = 0, from }: Entrance = {}): TransitionConfig {
  const [x, y] = offset(node, from, 32);
  return unlessReduced<TransitionConfig>({
    delay: index * 55,
    duration: 320,
    easing: cubicOut,
    css: (t, u) => `opacity: ${t * 3}; translate: ${u * x}px ${u * y}px; scale: ${1 + u * 0.35}`,
  });
}

/** `in:win`: a prize springs up. */
export function win(_node: Element, { index = 0 }: Entrance = {}): TransitionConfig {
  return unlessReduced<TransitionConfig>({
    delay: index * 70,
    duration: 550,
    easing: backOut,
    css: (t, u) => `scale: ${t}; rotate: ${u * -50}deg`,
  });
}

/** `animate:reorder`: cards glide to their new places. */
export function reorder(node: Element, places: { from: DOMRect; to: DOMRect }) {
  return flip(node, places, unlessReduced({ duration: 200 }));
}
