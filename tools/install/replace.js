// Puts the built system into Data/systems, so that a failure at any step leaves the older copy as it was.
import fs from "node:fs";
import { dirname, join } from "node:path";
import { readJson, shippedFiles } from "../dist.js";

function manifestIn(folder) {
  try {
    return readJson(folder, "system.json");
  } catch {
    return undefined;
  }
}

/** What is at `target` now, if anything. Throws unless it is safe to replace. */
function inspect(target, id) {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const link = stats.isSymbolicLink() ? fs.readlinkSync(target) : undefined;
  const isEmpty = link ? !fs.existsSync(target) : stats.isDirectory() && fs.readdirSync(target).length === 0;
  if (isEmpty) return { link };

  const refusal = (reason) => new Error(`${target} ${reason}, so nothing was changed. Move it away and try again.`);
  if (!link && [".git", "package.json"].some((sign) => fs.existsSync(join(target, sign)))) {
    throw refusal("is a git checkout or a copy of the source");
  }
  const manifest = manifestIn(target);
  if (manifest?.id !== id) throw refusal(`has no system.json with the id "${id}"`);
  return { link, version: manifest.version };
}

function copyFiles(source, folder) {
  for (const file of shippedFiles(source)) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    // Not a file copy, which would carry over a read-only mode: Foundry opens packs for writing.
    fs.writeFileSync(join(folder, file), fs.readFileSync(join(source, file)));
  }
}

// On Windows a junction needs no administrator's rights. Elsewhere the type is ignored.
const makeLink = (source, path) => fs.symlinkSync(source, path, "junction");

/** Copies the system in `source` into Foundry. */
export const installSystem = (source, userData) => replaceSystem(source, userData, copyFiles);

/** Links the system in `source` into Foundry, which then sees each new build. */
export const linkSystem = (source, userData) => replaceSystem(source, userData, makeLink);

/**
 * Puts what `create(source, path)` makes in the system's place.
 * @returns {{ target: string, previous?: { version?: string, link?: string } }}
 */
function replaceSystem(source, userData, create) {
  const { id } = readJson(source, "system.json");
  const systems = join(userData, "Data", "systems");
  const target = join(systems, id);
  const previous = inspect(target, id);

  // Beside the target, because a rename cannot cross disks.
  fs.mkdirSync(systems, { recursive: true });
  const stage = fs.mkdtempSync(join(systems, `.${id}-`));
  const fresh = join(stage, "new");
  const old = join(stage, "old");
  const discardStage = () => fs.rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
  let movedAside = false;
  try {
    create(source, fresh);
    if (previous) fs.renameSync(target, old);
    movedAside = Boolean(previous);
    fs.renameSync(fresh, target);
  } catch (error) {
    // If this rename fails too, the stage stays, and the error says where the older copy is.
    if (movedAside) fs.renameSync(old, target);
    discardStage();
    throw error;
  }
  discardStage();
  return { target, previous };
}
