import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FOLDER = join(import.meta.dirname, "../../src/toutilix/messages");
const MODULE = "virtual:catalogues";
const BROWSER_FILE = /^(?!terminal|cli).*\.json$/;

/** Offers the Python package's messages as one lazily loaded module for each language. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const language = id.split("/")[1];
      if (!language) return `export default {${languages().map(loader).join()}};`;
      const sentences = files(language).map((path) => {
        this.addWatchFile(path);
        return JSON.parse(readFileSync(path, "utf-8"));
      });
      return `export default ${JSON.stringify(Object.assign({}, ...sentences))};`;
    },
  };
}

function languages(): string[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && files(entry.name).length > 0)
    .map((entry) => entry.name);
}

function files(language: string): string[] {
  return readdirSync(join(FOLDER, language))
    .filter((name) => BROWSER_FILE.test(name))
    .map((name) => join(FOLDER, language, name));
}

function loader(language: string): string {
  return `"${language}": () => import("${MODULE}/${language}")`;
}
