import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import { Window } from "happy-dom";
import { createHandlebars } from "./handlebars.js";
import { moduleLoader } from "./modules.js";

const CLIENT = fileURLToPath(new URL("../client.js", import.meta.url));
const ORIGIN = "http://localhost/";
const GLOBALS = `game foundry CONFIG CONST Hooks ui canvas document fromUuid fromUuidSync getDocumentClass Roll Actor Item
  ActiveEffect ChatMessage Combat Combatant Scene TokenDocument User Macro JournalEntry RollTable Folder Adventure`;

const texts = new Map();

/** Every seat asks for every template, and a built system does not change while tests run. */
function readOnce(file) {
  if (!texts.has(file)) texts.set(file, readFileSync(file, "utf8"));
  return texts.get(file);
}

function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** One person's browser tab: a window of its own, with its own copy of the stand-in and of the built system. */
export class Seat {
  /** Set this to hear the path of each template that the client renders. */
  onRenderTemplate = null;
  #table;
  #options;
  #connection;
  #random;
  #forced = [];
  #typed = [];
  #storage = {};

  constructor(table, name, options) {
    this.name = name;
    this.#table = table;
    this.#options = options;
    this.#random = seeded(options.seed);
    for (const key of GLOBALS.split(/\s+/)) Object.defineProperty(this, key, { get: () => this.window[key] });
  }

  /** Forces the coming faces: `dice(6, 6, 3)` for d6, `dice({ faces: 20 }, 17)` for others. */
  dice(...results) {
    const { faces } = typeof results[0] === "object" ? results.shift() : { faces: 6 };
    this.#forced.push(...results.map((result) => 1 - (result - 0.5) / faces));
  }

  /** The faces that this person will enter by hand when a roll asks. */
  typeDice(results) {
    this.#typed.push(...results);
  }

  settle() {
    return this.#table.settle();
  }

  async enter() {
    const { server, systemDir, fault, track, rendering, settle } = this.#table;
    const { core, language, noCanvas, before } = this.#options;
    const prefix = `systems/${server.manifest.id}/`;
    const fileOf = (path) => {
      if (!path.startsWith(prefix)) throw new Error(`${path} is not a file of the system`);
      return join(systemDir, path.slice(prefix.length));
    };
    const window = (this.window = this.#openWindow());
    const load = moduleLoader(window, { track, urlOf: (file) => ORIGIN + prefix + relative(systemDir, file) });
    const { boot } = await load(CLIENT);
    await boot({
      core,
      language,
      noCanvas,
      track,
      rendering,
      onFault: fault,
      onRenderTemplate: (path) => this.onRenderTemplate?.(path),
      beforeSystem: () => before?.(window),
      randomUniform: () => this.#forced.shift() ?? this.#random(),
      typedDice: this.#typed,
      readText: async (path) => readOnce(fileOf(path)),
      importModule: (path) => load(fileOf(path)),
      connect: (onMessage) => {
        this.#connection = server.connect(server.seat(this.name), onMessage);
        return { send: this.#connection.receive, close: this.#connection.close };
      },
    });
    await settle();
    return this;
  }

  leave() {
    const { window } = this;
    if (!this.#connection) return;
    this.#connection.close();
    this.#connection = null;
    this.#storage = Object.fromEntries(Object.entries(window.localStorage));
    this.#table.clock.cancel(({ owner }) => owner === window);
    this.#table.abandon(this);
    void window.happyDOM.close();
  }

  reload() {
    this.leave();
    return this.enter();
  }

  #openWindow() {
    const { clock, fault } = this.#table;
    const error = (...parts) => fault(parts.find((part) => part?.stack) ?? new Error(format(...parts)));
    const window = new Window({ url: `${ORIGIN}game`, width: 1366, height: 768, console: { ...console, error } });
    const cancel = (id) => clock.cancel((event) => event.id === id);
    for (const [key, value] of Object.entries(this.#storage)) window.localStorage.setItem(key, value);
    return Object.assign(window, {
      Handlebars: createHandlebars(),
      structuredClone,
      setTimeout: (run, ms, ...args) => clock.timer(window, () => run(...args), ms),
      requestAnimationFrame: (run) => clock.timer(window, () => run(clock.now()), 16),
      clearTimeout: cancel,
      cancelAnimationFrame: cancel,
    });
  }
}
