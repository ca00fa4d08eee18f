import { defineConfig, type Plugin } from "vite";
import { buildPacks } from "./tools/packs.js";
import { COPIED, copyLicenses, copyToDist, writeLanguages } from "./tools/system-files.js";

const systemFiles: Plugin = {
  name: "system-files",
  // `npm run dev` updates each of these by itself, when it changes.
  apply: (_config, { mode }) => mode !== "watch",
  async writeBundle() {
    for (const path of COPIED) copyToDist(path);
    copyLicenses();
    writeLanguages();
    await buildPacks();
  },
};

/** Vite wraps each import() in a kilobyte of preloading code, which has nothing to preload here. */
const plainImports: Plugin = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null),
};

export default defineConfig({
  base: "./",
  logLevel: "warn",
  plugins: [plainImports, systemFiles],
  build: {
    target: "es2023",
    // The first versions with nesting, color-mix() and light-dark(), so none of these is rewritten at length.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    sourcemap: "hidden",
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "src/main.ts",
      preserveEntrySignatures: "strict",
      checks: { pluginTimings: false },
      output: {
        // Foundry stores rolls and sheet choices by class name.
        keepNames: true,
        // Foundry or a host may add a query to the entry's URL, and a lazy chunk that imported the entry by its plain
        // URL would run the system twice. So the entry only imports this chunk, which the lazy ones share.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        entryFileNames: "small-fortune.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "small-fortune.css" : "fonts/[name][extname]"),
      },
    },
  },
});
