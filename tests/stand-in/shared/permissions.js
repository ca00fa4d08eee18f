// Who may do what, on stored data. A `chain` is [{ type, data }] from the outermost parent down to the document.
import { applyDiff } from "./diff.js";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The least role that has each permission in a new world. */
export const PERMISSIONS = {
  ACTOR_CREATE: 3,
  FILES_BROWSE: 2,
  FILES_UPLOAD: 3,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MANUAL_ROLLS: 2,
  MESSAGE_WHISPER: 1,
  PING_CANVAS: 1,
  QUERY_USER: 1,
  SETTINGS_MODIFY: 3,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
};

const isGM = (user) => user.role >= ROLES.ASSISTANT;

export function packLevel(user, { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } }) {
  const held = Object.entries(ownership).filter(([role]) => user.role >= ROLES[role]);
  return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level]));
}

/** A user's ownership level. `find(type, id)` gives a world document's stored data. */
export function levelOf(user, chain, find) {
  if (isGM(user)) return LEVELS.OWNER;
  const { type, data } = chain.at(-1);
  if (type === "User") return data._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Setting") return data.user === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if ((type === "ChatMessage" || type === "Macro") && data.author === user._id) return LEVELS.OWNER;
  if (type === "Token" || type === "Combatant") {
    const token = type === "Token" ? data : find("Scene", data.sceneId)?.tokens.find(({ _id }) => _id === data.tokenId);
    const base = find("Actor", (token ?? data).actorId);
    if (!base) return LEVELS.NONE;
    const actor = { ownership: applyDiff(base.ownership, (!token?.actorLink && token?.delta?.ownership) || {}) };
    return levelOf(user, [{ type: "Actor", data: actor }], find);
  }
  const own = data.ownership?.[user._id] ?? data.ownership?.default ?? LEVELS.NONE;
  const inherits = type === "JournalEntryPage" ? own === LEVELS.INHERIT : type !== "Actor";
  return chain.length > 1 && inherits ? levelOf(user, chain.slice(0, -1), find) : Math.max(own, LEVELS.NONE);
}

const PLAYER_KEYS = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "flags", "defeated", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar", "pronouns"],
};

export function mayModify(user, action, chain, changes, find) {
  if (isGM(user)) return true;
  const { type, data } = chain.at(-1);
  const owns = levelOf(user, chain, find) === LEVELS.OWNER;
  if (action === "update") {
    const keys = Object.keys(changes).filter((key) => key !== "_id");
    if (keys.includes("ownership") || keys.includes("author")) return false;
    if (type in PLAYER_KEYS && !keys.every((key) => PLAYER_KEYS[type].includes(key))) return false;
    return owns || type === "Combat";
  }
  if (type === "JournalEntry" && action === "create") return user.role >= PERMISSIONS.JOURNAL_CREATE;
  if (type === "Token" || type === "User") return false;
  if (type === "Macro" && action === "create") return data.author === user._id;
  if (chain.length > 1 || type === "ChatMessage" || type === "Setting") return owns;
  return action === "delete" && owns && ["Item", "JournalEntry", "Macro"].includes(type);
}
