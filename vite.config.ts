import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { buildPacks } from "./tools/packs.js";

/** Files that ship as they are, by their path in dist. */
const COPIED = {
  "system.json": "system.json",
  templates: "templates",
  assets: "assets",

  LICENSE: "LICENSE",
  "licenses/fraunces.txt": "node_modules/@fontsource/fraunces/LICENSE",
  "licenses/morphdom.txt": "node_modules/morphdom/LICENSE",
  "licenses/papaparse.txt": "node_modules/papaparse/LICENSE",
};

/** Writes each language, with the changes in lang/<feature>/ laid over it. A null removes a text. */
function writeLanguages(): void {
  const names = readdirSync("lang");
  for (const file of names.filter((name) => name.endsWith(".json"))) {
    const parts = [`lang/${file}`, ...names.map((name) => `lang/${name}/${file}`)].filter(existsSync);
    const texts = Object.assign({}, ...parts.map((path) => JSON.parse(readFileSync(path, "utf8"))));
    cpSync(`lang/${file}`, `dist/lang/${file}`);
    writeFileSync(
      `dist/lang/${file}`,
      JSON.stringify(texts, (_key, text) => text ?? undefined, 2),
    );
  }
}

const systemFiles: Plugin = {
  name: "system-files",
  async writeBundle() {
    for (const [to, from] of Object.entries(COPIED)) {
      cpSync(from, `dist/${to}`, { recursive: true, filter: (path) => !basename(path).startsWith(".") });
    }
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
