// `npm run dev`: keeps dist up to date with the sources.
import { execFile } from "node:child_process";
import { readdirSync, statSync, watch } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./dist.js";
import { buildPacks } from "./packs.js";
import { copyToDist } from "./system-files.js";

/** Editors write a file in several steps, and a checkout writes many files. */
const QUIET_MS = 100;

// dist is not emptied, as a linked Foundry has its packs open and watches its folders.
const VITE = [join(ROOT, "node_modules/vite/bin/vite.js"), "build", "--mode", "watch", "--no-emptyOutDir"];
const buildCode = () => promisify(execFile)(process.execPath, VITE, { cwd: ROOT });

/** The build step for a change in each watched folder. Each step runs once, however many of its files changed. */
const STEPS = {
  src: buildCode,
  styles: buildCode,
  packs: () => buildPacks(),
};
const COPIED_FOLDERS = ["templates", "lang", "assets"];

const isEditorFile = (path) => /^[.#]|~$|\.(swp|tmp)$/.test(basename(path));

/** Rebuilds what a saved file affects, one build at a time, and then calls `onBuilt(paths)` or `onError(error)`. */
export function watchSources({ onBuilt, onError }) {
  const changes = new Map();
  let building = Promise.resolve();
  let timer;

  async function rebuild() {
    const batch = new Map(changes);
    changes.clear();
    if (!batch.size) return;
    const errors = [];
    for (const step of new Set(batch.values()))
      await Promise.resolve()
        .then(step)
        .catch((error) => errors.push(error));
    if (errors.length) errors.forEach((error) => onError(error));
    else await onBuilt([...batch.keys()]);
  }

  function note(path, step = () => copyToDist(path)) {
    if (isEditorFile(path) || path.endsWith(".test.ts")) return;
    changes.set(path, step);
    clearTimeout(timer);
    timer = setTimeout(() => (building = building.then(rebuild).catch(onError)), QUIET_MS);
  }

  for (const folder of [...Object.keys(STEPS), ...COPIED_FOLDERS]) {
    watchTree(folder, (path) => note(path, STEPS[folder]));
  }
  watch(ROOT, (_event, name) => name === "system.json" && note(name));
}

/** Watches each folder by itself: on Linux, Node's recursive watch loses a file that an editor saves by replacing it. */
function watchTree(folder, onChange) {
  const watchers = new Map();
  function follow(path) {
    watchers.get(path)?.close();
    watchers.delete(path);
    if (!statSync(join(ROOT, path), { throwIfNoEntry: false })?.isDirectory()) return;
    const watcher = watch(join(ROOT, path), (event, name) => {
      if (!name) return;
      if (event === "rename") follow(join(path, name));
      onChange(join(path, name));
    });
    // Windows reports a deleted folder as an error; its parent's watcher reports the change.
    watchers.set(
      path,
      watcher.on("error", () => watcher.close()),
    );
    for (const name of readdirSync(join(ROOT, path))) follow(join(path, name));
  }
  follow(folder);
}
