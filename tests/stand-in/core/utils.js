import { deepClone, same } from "../shared/diff.js";
import { randomID } from "../shared/layout.js";
import { Collection } from "./collection.js";
import { env, retire, strict } from "./env.js";
import * as objects from "./objects.js";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.js";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;

/** The updates that put `source` next to `target`: one if there is room between the neighbours, else one for each. */
function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const STEP = 100_000;
  const sorted = siblings.toSorted((a, b) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? (source[sortKey] || 0) > (target?.[sortKey] || 0);
  const at = sorted.includes(target) ? sorted.indexOf(target) + (before ? 0 : 1) : sorted.length;
  const [low, high] = [sorted[at - 1]?.[sortKey], sorted[at]?.[sortKey]];
  const place = (entry, value) => ({ target: entry, update: { [sortKey]: value } });
  if (high === undefined) return [place(source, (low ?? 0) + STEP)];
  if (low === undefined) return [place(source, high - STEP)];
  if (high - low > 1) return [place(source, Math.round((low + high) / 2))];
  return sorted.toSpliced(at, 0, source).map((entry, index) => place(entry, (index + 1) * STEP));
}

/** Tests read what was saved from `window.savedFiles`. */
function saveDataToFile(data, type, filename) {
  (globalThis.savedFiles ??= []).push({ data, type, filename });
  if (globalThis.happyDOM) return;
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

class Semaphore {
  #waiting = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#waiting.length;
  }

  async add(task, ...args) {
    if (this.active < this.max) this.active += 1;
    else await new Promise((start) => this.#waiting.push(start));
    try {
      return await task(...args);
    } finally {
      if (this.#waiting.length) this.#waiting.shift()();
      else this.active -= 1;
    }
  }
}

export function makeUtils() {
  const utils = {
    ...objects,
    Collection,
    Semaphore,
    debounce,
    deepClone,
    escapeHTML,
    fromUuid,
    fromUuidSync,
    isNewerVersion,
    parseUuid,
    performIntegerSort,
    randomID,
    saveDataToFile,
    readTextFromFile: (file) => env.track(file.text()),
    [env.core >= 14 ? "equals" : "objectsEqual"]: same,
  };
  if (env.core >= 14) retire(utils, "objectsEqual", "use equals");
  return strict("foundry.utils", utils, ["equals"]);
}

/** The few additions that Foundry makes to JavaScript's own objects and that systems lean on. */
export function extendPrimitives() {
  Math.clamp = (value, min, max) => Math.min(max, Math.max(value, min));
  Number.isNumeric = (value) => ["number", "string"].includes(typeof value) && value !== "" && !Number.isNaN(+value);
}
