export const TOOLS = ["words", "define", "check", "compose"] as const;

export type Tool = (typeof TOOLS)[number];
export type Field = "hand" | "tops" | "word" | "sentence" | "line";

/** Which field fills each part of a tool's request. */
export const FIELDS: Record<Tool, Record<string, Field>> = {
  words: { text: "hand", letters: "tops" },
  define: { text: "word" },
  check: { text: "sentence", letters: "line" },
  compose: { letters: "line" },
};
