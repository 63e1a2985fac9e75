import catalogues, { type Catalogue } from "virtual:catalogues";

export type Params = Record<string, string | number>;

/** A sentence as the server sends it, to be worded in each player's own language. */
export interface Message {
  code: string;
  params?: Params;
}

export const LANGUAGES = Object.keys(catalogues);

let current = $state.raw({
  language: "en",
  catalogue: {} as Catalogue,
  plurals: new Intl.PluralRules("en"),
});
let wanted: string;

/** The language that the page is in. To change it, set `preferences.language`. */
export function language(): string {
  return current.language;
}

export async function loadLanguage(language: string): Promise<void> {
  wanted = language;
  const loaded = await catalogues[language]?.();
  if (!loaded || wanted !== language) return;
  current = { language, catalogue: loaded.default, plurals: new Intl.PluralRules(language) };
  document.documentElement.lang = language;
}

export function t(code: string, params: Params = {}): string {
  const entry = current.catalogue[code];
  if (entry === undefined) {
    console.error(`No message has the code ${code}`);
    return code;
  }
  const sentence =
    typeof entry === "string"
      ? entry
      : (entry[current.plurals.select(Number(params.count))] ?? entry.other);
  return sentence.replace(/{(\w+)}/g, (placeholder, name) => String(params[name] ?? placeholder));
}

export function say(message: Message): string {
  return t(message.code, message.params);
}

/** “Ana, Léa and Tom”, in the player's language. */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(current.language).format(items);
}

/** A language's name for itself. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
