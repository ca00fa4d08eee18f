import { applyWrite } from "../documents/backend.js";
import { CompendiumCollection, worldCollection } from "../documents/collections.js";
import { LAYOUT, subtypesOf, WORLD_TYPES } from "../shared/layout.js";
import { Collection } from "./collection.js";
import { env, strict } from "./env.js";
import { Hooks } from "./hooks.js";
import { Localization } from "./i18n.js";
import { ClientKeybindings, ClientSettings } from "./settings.js";
import { deliver, socket } from "./socket.js";

const BUILDS = { 13: 347, 14: 361 };
const TYPED = Object.keys(LAYOUT).filter((type) => LAYOUT[type].typed);

/** `game` as it is during `init`: no user, no documents, no translations. */
export function makeGame({ userId, world }) {
  const { core, manifest, language = "en" } = env;
  const version = `${core}.${BUILDS[core]}`;
  const settings = new ClientSettings();
  if (core >= 14) settings.register("core", "messageMode", { type: String, default: "public" });
  else settings.register("core", "rollMode", { type: String, default: "publicroll" });
  settings.register("core", "language", { type: String, default: language });
  settings.register("core", "sheetClasses", { scope: "world", default: {} });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { resource: "", skipDefeated: false } });
  const game = {
    ...Object.fromEntries(WORLD_TYPES.map((type) => [LAYOUT[type].collection, undefined])),
    collections: new Collection(),
    data: world,
    documentTypes: Object.fromEntries(
      TYPED.map((type) => [
        type,
        [...new Set([type === "JournalEntryPage" ? "text" : "base", ...subtypesOf(type, manifest)])],
      ]),
    ),
    i18n: new Localization(language),
    keybindings: new ClientKeybindings(),
    clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text) },
    modules: new Collection(),
    packs: new Collection(),
    paused: false,
    ready: false,
    release: { generation: core, build: BUILDS[core], version },
    settings,
    socket,
    system: { flags: {}, ...manifest },
    userId,
    version,
    view: "game",
    world: { id: "stand-in", title: "Stand-in" },
    _documentsReady: false,
    get user() {
      return this.users?.get(userId) ?? null;
    },
    get combat() {
      return this.combats?.viewed ?? null;
    },
  };
  return strict("game", game, ["dice3d", "fortune"]);
}

/** Between `init` and `setup`. */
export function loadWorld({ world, active }) {
  for (const type of TYPED)
    for (const subtype of Object.keys(env.manifest.documentTypes?.[type] ?? {}))
      CONFIG[type].typeLabels[subtype] ??= `TYPES.${type}.${subtype}`;
  for (const type of WORLD_TYPES) {
    const { collection } = LAYOUT[type];
    game.collections.set(type, worldCollection(type));
    if (type !== "Setting") game[collection] = game.collections.get(type);
    game.collections.get(type)._load(world[collection]);
  }
  for (const listing of world.packs) CompendiumCollection._receive({ listing });
  for (const user of game.users) user.active = active.includes(user.id);
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

/** Takes in what the server tells every client. */
export function onEvent(event) {
  if (event.action === "emit") return deliver(event);
  if (event.action === "pack") return CompendiumCollection._receive(event);
  if (event.action !== "activity") return applyWrite(event);
  const user = game.users.get(event.userId);
  if (!user || user.active === event.active) return undefined;
  user.active = event.active;
  return Hooks.callAll("userConnected", user, event.active);
}
