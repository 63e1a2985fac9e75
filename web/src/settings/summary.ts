import { t } from "../lib/messages.svelte";
import type { Settings } from "../protocol";
import { lengthOf } from "./lengths";

/** “Short game · English words” */
export function summary({ options, lang }: Pick<Settings, "options" | "lang">): string {
  const parts = [t(`summary.${lengthOf(options)}`), t(`summary.lang.${lang}`)];
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
}
