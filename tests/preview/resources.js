// What the preview serves at each path.
import { readFile, stat } from "node:fs/promises";
import { basename, extname, join, resolve, sep } from "node:path";
import { ROOT } from "../../tools/dist.js";
import { packageSystem } from "../../tools/package.js";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
  ".zip": "application/zip",
};
const FONT_AWESOME = join(ROOT, "node_modules/@fortawesome/fontawesome-free");

// Foundry's own icons are not ours to ship, so a free one of similar meaning is shown for each.
const ICONS = {
  "mystery-man": "user",
  "item-bag": "suitcase",
  skull: "skull",
  blood: "droplet",
  book: "book",
  "dice-target": "dice",
  "d20-grey": "dice-d20",
};

async function fileIn(folder, path) {
  const file = resolve(folder, `./${path}`);
  if (!file.startsWith(resolve(folder) + sep) || !(await stat(file).catch(() => null))?.isFile()) return null;
  return { body: await readFile(file), type: TYPES[extname(file)] ?? "application/octet-stream" };
}

async function coreIcon(path) {
  const name = basename(path, extname(path));
  const { body, type } = await fileIn(
    FONT_AWESOME,
    `svgs/solid/${Object.hasOwn(ICONS, name) ? ICONS[name] : "image"}.svg`,
  );
  const glyph = String(body).replace(
    "<svg ",
    '<svg x="22" y="22" width="56" height="56" color="#f4efe4" fill="#f4efe4" ',
  );
  return {
    type,
    body: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" fill="#5d5a57"/>${glyph}</svg>`,
  };
}

/** `{ body, type }`, or null. */
export function resource(path, { systemDir, id, url }) {
  const zipPath = `/${id}.zip`;
  if (path === "/system.json" || path === zipPath) {
    const { manifest, zip } = packageSystem({ manifest: `${url}/system.json`, download: url + zipPath });
    return { body: path === zipPath ? zip : JSON.stringify(manifest, null, 2), type: TYPES[extname(path)] };
  }
  if (path === "/") return fileIn(join(ROOT, "tests/preview"), "index.html");
  if (path.startsWith("/icons/")) return coreIcon(path);
  const folders = {
    [`/systems/${id}/`]: systemDir,
    "/stand-in/": join(ROOT, "tests/stand-in"),
    "/preview/": join(ROOT, "tests/preview"),
    "/vendor/fontawesome/": FONT_AWESOME,
    "/vendor/signika/": join(ROOT, "node_modules/@fontsource/signika"),
    "/vendor/handlebars/": join(ROOT, "node_modules/handlebars/dist"),
  };
  const prefix = Object.keys(folders).find((start) => path.startsWith(start));
  return prefix ? fileIn(folders[prefix], path.slice(prefix.length)) : null;
}
