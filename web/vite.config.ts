import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { catalogues } from "./plugins/catalogues.ts";
import { fontLicences } from "./plugins/font-licences.ts";
import { precompress } from "./plugins/precompress.ts";

export default defineConfig({
  base: "./",
  plugins: [svelte(), catalogues(), fontLicences(), precompress()],
  build: {
    outDir: "../src/toutilix/server/static",
    emptyOutDir: true,
    // The content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: "licences/scripts.txt" },
    reportCompressedSize: false,
  },
});
