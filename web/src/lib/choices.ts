import { languageName, LANGUAGES, t } from "./messages.svelte";

export const BOT_LEVELS = ["beginner", "easy", "medium", "hard", "expert"] as const;
export const WORD_LEVELS = ["child", "everyday", "wide", "all"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** Options for a `Choice`, each labelled by the message `prefix.value`. */
export function labelled<const Value extends string>(prefix: string, values: readonly Value[]) {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));
}

export const languages = LANGUAGES.map((lang) => ({
  value: lang,
  label: languageName(lang),
  lang,
}));
