import { ask } from "../net/api";
import type { ListRead, Material, Settings } from "../protocol";

export type ListKind = "words" | "names";

export async function readList(kind: ListKind, text: string): Promise<ListRead> {
  if (!text.trim()) return { items: [], notes: [], more_notes: 0 };
  return ask<ListRead>(`lists/${kind}`, { body: { text } });
}

/** With commas, so that no first word is ever taken for a heading. */
const typed = (words: string[]) => words.join(", ");

/** What a group will play, while its lists are still text. */
export class MaterialDraft {
  settings: Settings;
  bot = $state<Material["bot"]>("easy");
  added = $state("");
  barred = $state("");

  constructor(material: Material) {
    this.settings = $state.raw(material.settings);
    this.take(material);
  }

  take({ settings, words, bot }: Material): void {
    [this.settings, this.bot] = [settings, bot];
    [this.added, this.barred] = [typed(words.added), typed(words.barred)];
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
  }

  /** Throws the server's reason if a list cannot be read. */
  async read(): Promise<Material> {
    const added = (await readList("words", this.added)).items;
    const barred = (await readList("words", this.barred)).items;
    return { settings: this.settings, words: { added, barred }, bot: this.bot };
  }
}
