import { LANGUAGES, loadLanguage } from "./messages.svelte";
import { recall, remember } from "./storage";

export const THEMES = ["auto", "light", "dark"] as const;

interface Preferences {
  language: string;
  theme: (typeof THEMES)[number];
  sound: boolean;
  plainCapitals: boolean;
}

const saved = recall<Partial<Preferences>>("preferences", {});
const spoken = [saved.language, ...navigator.languages.map((tag) => tag.split("-")[0])];

/** Assign to a field: the page follows, and the device remembers. */
export const preferences: Preferences = $state({
  theme: "auto",
  sound: true,
  plainCapitals: false,
  ...saved,
  language: spoken.find((language) => language && LANGUAGES.includes(language)) ?? "en",
});

/** A seat's own help can ask for plain capitals too, for as long as it is on show. */
export const capitalsWanted = $state({ bySeat: false });

/** Keeps the page in step with the preferences. Resolves once its messages are there. */
export function applyPreferences(): Promise<void> {
  $effect.root(() => {
    $effect(() => remember("preferences", $state.snapshot(preferences)));
    $effect(() => void loadLanguage(preferences.language));
    $effect(() => {
      document.documentElement.dataset.theme = preferences.theme;
    });
  });
  return loadLanguage(preferences.language);
}
