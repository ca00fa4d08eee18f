import { defineConfig, type Plugin, type Rolldown } from "vite";
import { buildPacks } from "./tools/packs.js";
import { COPIED, copyLicenses, copyToDist } from "./tools/system-files.js";

const systemFiles: Plugin = {
  name: "system-files",
  // `npm run dev` updates each of these by itself, when it changes.
  apply: (_config, { mode }) => mode !== "watch",
  async writeBundle() {
    for (const path of COPIED) copyToDist(path);
    copyLicenses();
    await buildPacks();
  },
};

const ENTRY = "\0entry";

/**
 * Foundry or a host may add a query to the entry's URL, and a lazy chunk that imported the entry by its plain URL would
 * run the system twice. So the entry only imports one chunk with the whole system, which the lazy ones import too.
 */
const entry: Plugin = {
  name: "entry",
  resolveId: (id) => (id === ENTRY ? id : null),
  load: (id) => (id === ENTRY ? 'import "/src/main.ts";' : null),
  // The entry also imports what that chunk does, the bundler's helpers, so that the browser fetches both at once.
  renderChunk(code, { isEntry, imports }, _options, { chunks }) {
    const indirect = isEntry ? imports.flatMap((name) => chunks[name]?.imports ?? []) : [];
    return indirect.length ? { code: indirect.map((name) => `import "./${name}";`).join("") + code, map: null } : null;
  },
};

/** Vite wraps each import() in a kilobyte of preloading code, which has nothing to preload here. */
const plainImports: Plugin = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null),
};

/**
 * A module goes into the first chunk that it matches. All but the first load on demand, each as one script, so that a
 * rare window waits for one request and not for a chain of them.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "start", tags: ["$initial"], test: (id) => id !== ENTRY },
  { name: "system-check", test: /\/src\/system-check\// },
  { name: "migrations", test: /\/src\/.*\/migration/ },
  { name: "gm-tools", test: /\/src\/.*\b(sessions|campaign|rehearsal|skins|suggestions)\// },
  { name: "text-tools", test: (id) => id !== ENTRY },
];

const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  base: "./",
  logLevel: "warn",
  plugins: [entry, plainImports, systemFiles],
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
      input: ENTRY,
      preserveEntrySignatures: "allow-extension",
      checks: { pluginTimings: false },
      output: {
        // Foundry stores rolls and sheet choices by class name.
        minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES }, codegen: true },
        codeSplitting: { groups: CHUNKS, includeDependenciesRecursively: false },
        entryFileNames: "small-fortune.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "small-fortune.css" : "fonts/[name][extname]"),
      },
    },
  },
});
