/** Where each kind of document lives: its collection's name, whether the world holds one, and what it embeds. */
export const LAYOUT = {
  Setting: { collection: "settings", world: true },
  User: { collection: "users", world: true },
  Folder: { collection: "folders", world: true },
  Actor: { collection: "actors", world: true, owned: true, typed: true, embeds: ["Item", "ActiveEffect"] },
  Item: { collection: "items", world: true, owned: true, typed: true, embeds: ["ActiveEffect"] },
  Scene: { collection: "scenes", world: true, owned: true, embeds: ["Token"] },
  Combat: { collection: "combats", world: true, typed: true, embeds: ["Combatant"] },
  JournalEntry: { collection: "journal", world: true, owned: true, embeds: ["JournalEntryPage"] },
  Macro: { collection: "macros", world: true, owned: true },
  RollTable: { collection: "tables", world: true, owned: true, embeds: ["TableResult"] },
  ChatMessage: { collection: "messages", world: true, typed: true },
  ActiveEffect: { collection: "effects", typed: true },
  Token: { collection: "tokens" },
  Combatant: { collection: "combatants", typed: true },
  JournalEntryPage: { collection: "pages", typed: true, coreTypes: ["text", "image", "pdf", "video"] },
  TableResult: { collection: "results" },
  Adventure: { collection: "adventures" },
};

export const WORLD_TYPES = Object.keys(LAYOUT).filter((type) => LAYOUT[type].world);

export const embeddedIn = (type) => LAYOUT[type].embeds ?? [];

/** The subtypes that may be stored: Foundry's own and those in the manifest. */
export function subtypesOf(type, manifest) {
  const own = LAYOUT[type].coreTypes ?? (type === "Actor" || type === "Item" ? [] : ["base"]);
  return [...own, ...Object.keys(manifest.documentTypes?.[type] ?? {})];
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16) =>
  Array.from({ length }, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join("");

export const isId = (id) => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
