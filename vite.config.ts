import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

function staticFiles(): Plugin {
  return {
    name: "static-files",
    writeBundle() {
      for (const path of ["system.json", "templates", "assets"]) cpSync(path, `dist/${path}`, { recursive: true });
      mkdirSync("dist/lang", { recursive: true });
      const languages: Record<string, object> = {};
      for (const file of readdirSync("lang")) {
        Object.assign((languages[file.split(".")[0]!] ??= {}), JSON.parse(readFileSync(`lang/${file}`, "utf8")));
      }
      for (const [lang, text] of Object.entries(languages))
        writeFileSync(`dist/lang/${lang}.json`, JSON.stringify(text));
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [staticFiles()],
  build: {
    target: "es2023",
    sourcemap: true,
    cssCodeSplit: false,
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        // Foundry stores rolls and sheet choices by class name.
        keepNames: true,
        entryFileNames: "small-fortune.js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "small-fortune.css" : "fonts/[name][extname]"),
      },
    },
  },
});
