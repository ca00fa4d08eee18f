import { Die, DiceTerm, FateDie } from "../dice/dice.js";
import { Roll } from "../dice/roll.js";
import { NumericTerm, OperatorTerm, ParentheticalTerm } from "../dice/terms.js";
import { LAYOUT } from "../shared/layout.js";
import { LEVELS, ROLES } from "../shared/permissions.js";
import { env, refuse, retire, strict } from "./env.js";

const ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
const MODE_LABELS = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll", "In Character"];
const modes = (names) =>
  Object.fromEntries(names.map((name, index) => [name, { label: MODE_LABELS[index], icon: "fa-solid fa-globe" }]));

export function makeConst() {
  const constants = {
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    SORT_INTEGER_DENSITY: 100_000,
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: ROLES,
  };
  if (env.core >= 14) {
    constants.ACTIVE_EFFECT_SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
    retire(constants, "DICE_ROLL_MODES", "use CONFIG.ChatMessage.modes");
    retire(constants, "ACTIVE_EFFECT_MODES", "use a change's type");
  } else {
    constants.DICE_ROLL_MODES = ROLL_MODES;
    constants.ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };
  }
  retire(constants, "CHAT_MESSAGE_TYPES", "use CHAT_MESSAGE_STYLES");
  return strict("CONST", constants, ["ACTIVE_EFFECT_SHOW_ICON"]);
}

/** On v14 the list is also keyed by id, and splicing corrupts it. */
function statusList(entries) {
  if (env.core < 14) return entries;
  return new Proxy([...entries], {
    get(list, key) {
      if (key === "splice") refuse("Splicing CONFIG.statusEffects corrupts it on v14");
      return key in list ? list[key] : list.find(({ id }) => id === key);
    },
    set(list, key, value) {
      if (key === "length" || Number.isNumeric(key)) return Reflect.set(list, key, value);
      const index = list.findIndex(({ id }) => id === key);
      return Reflect.set(list, index < 0 ? list.length : index, value);
    },
  });
}

function diceConfig() {
  const dice = {
    rolls: [Roll],
    types: [Die, FateDie],
    terms: { d: Die, f: FateDie },
    termTypes: { DiceTerm, NumericTerm, OperatorTerm, ParentheticalTerm },
    randomUniform: env.randomUniform,
    fulfillment: {
      dice: Object.fromEntries([4, 6, 8, 10, 12, 20, 100].map((faces) => [`d${faces}`, { label: `d${faces}` }])),
    },
  };
  if (env.core >= 14) retire(dice, "rollModes", "use CONFIG.ChatMessage.modes");
  else dice.rollModes = modes(Object.values(ROLL_MODES));
  return strict("CONFIG.Dice", dice);
}

export function makeConfig(classes) {
  const v14 = env.core >= 14;
  const extras = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: v14 ? {} : { legacyTransferral: true },
    ChatMessage: v14 ? { modes: modes(["public", "gm", "blind", "self", "ic"]) } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  const status = (id) => ({ id, name: id[0].toUpperCase() + id.slice(1), img: `icons/svg/${id}.svg` });
  let statusEffects = statusList(
    ["dead", "unconscious", "sleep", "stun", "prone", "paralysis", "blind", "invisible"].map(status),
  );
  const config = {
    Dice: diceConfig(),
    TextEditor: { enrichers: [] },
    debug: { hooks: false },
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    ui: {},
    get statusEffects() {
      return statusEffects;
    },
    set statusEffects(entries) {
      statusEffects = statusList(entries);
    },
  };
  for (const documentClass of classes) {
    const type = documentClass.documentName;
    const subtypes = LAYOUT[type].typed && { dataModels: {}, typeLabels: {}, typeIcons: {} };
    const entry = { documentClass, sheetClasses: {}, compendiumIndexFields: [], ...subtypes, ...extras[type] };
    if (v14 && type === "ActiveEffect") retire(entry, "legacyTransferral", "there is no such switch");
    config[type] = strict(`CONFIG.${type}`, entry, ["modes", "dataModels", "typeLabels"]);
  }
  return strict("CONFIG", config);
}
