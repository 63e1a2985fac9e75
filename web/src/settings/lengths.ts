import type { Settings } from "../protocol";

type Options = Settings["options"];

/** Cards each, or hands. A full game has no such number. */
const LENGTHS = {
  longwordix: { short: 12, medium: 20, full: null },
  composix: { short: 1, medium: 3, full: null },
};

export type Length = "short" | "medium" | "full";

export function lengthOf(options: Options): Length {
  const size = options.type === "longwordix" ? options.cards_each : options.hands;
  if (size === null) return "full";
  return size <= LENGTHS[options.type].short ? "short" : "medium";
}

export function lasting(options: Options, length: Length): Options {
  const size = LENGTHS[options.type][length];
  return options.type === "longwordix"
    ? { ...options, cards_each: size }
    : { ...options, hands: size };
}
