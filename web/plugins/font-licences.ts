import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };

/** Ships each font with its licence, as the Open Font License asks. */
export function fontLicences(): Plugin {
  const packages = Object.keys(manifest.devDependencies);
  return {
    name: "font-licences",
    generateBundle() {
      for (const font of packages.filter((name) => name.startsWith("@fontsource"))) {
        this.emitFile({
          type: "asset",
          fileName: `licences/${basename(font)}.txt`,
          source: readFileSync(join(import.meta.dirname, "../node_modules", font, "LICENSE")),
        });
      }
    },
  };
}
