// Text to actors. It brings the reader and the CSV library with it, so it is loaded on demand.
import { comparable } from "../../common/words";
import { callHook } from "../../foundry/hooks";
import { notify, refuse, t } from "../../foundry/text";
import { LEVELS, TRACKS, TRIVIAL } from "../rules/damage";
import { itemData, paragraphsToHTML } from "./item-data";
import { questionText } from "./question-view";
import { usualSkillOf } from "./rules/fields";
import { LISTS, MAX_BYTES } from "./rules/format";
import { needsAnswer, type Answers } from "./rules/questions";
import { readBlocks, type ReadBlock, type ReadText } from "./rules/read";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.importCharacters": (actors: Actor.Implementation[]) => void;
  }
}

export function requireSize(bytes: number): void {
  if (bytes > MAX_BYTES) refuse("SF.Import.TooLarge");
}

/** The language keys of the headings and values that may also be written as the interface has them, by their English. */
const WORDS = {
  ...Object.fromEntries(Object.entries(LISTS).map(([type, word]) => [word, `SF.Term.${type}.name`])),
  ...Object.fromEntries(Object.keys(LISTS).map((type) => [type, `TYPES.Item.${type}`])),
  ...Object.fromEntries(LEVELS.slice(TRIVIAL).map((level) => [level, `SF.Level.${level}`])),
  ...Object.fromEntries(TRACKS.map((track) => [track, `SF.Track.${track}`])),
  ...Object.fromEntries(
    ["name", "type", "concept", "description", "dice", "level"].map((word) => [word, `SF.Field.${word}`]),
  ),
  character: "TYPES.Actor.character",
  npc: "TYPES.Actor.npc",
  shared: "SF.Import.Shared",
  "gm notes": "SF.Field.gmNotes",
  player: "SF.Field.player",
  drama: "SF.Term.drama.name",
  "development points": "SF.Term.development.name",
  "damage track": "SF.Field.track",
  "usual skill": "SF.Field.usualSkill",
  "quits at": "SF.Field.quitsAt",
};

export function readText(text: unknown, answers?: Answers): ReadText {
  if (typeof text !== "string") refuse("SF.Import.NotText");
  requireSize(new TextEncoder().encode(text.slice(0, MAX_BYTES + 1)).length);
  if (text.includes("\0") || text.includes("\ufffd")) refuse("SF.Import.Encoding");
  const english = new Map(Object.entries(WORDS).map(([word, key]) => [comparable(t(key)), word]));
  return readBlocks(text, answers, (word) => english.get(comparable(word)) ?? word);
}

/** An imported character has had its creation points, unless its text says otherwise. */
function actorData(block: ReadBlock) {
  const { name, values, description, gmNotes } = block;
  const items = block.items.map((item, index) => ({
    ...itemData(item),
    _id: foundry.utils.randomID(),
    sort: (index + 1) * 1000,
  }));
  // An NPC that is given no dice fights with its best Skill.
  const skills = values.type === "npc" && values.dice === undefined ? items.filter(({ type }) => type === "skill") : [];
  const [best] = skills.toSorted((a, b) => (b.system.level ?? 1) - (a.system.level ?? 1));
  const usual = usualSkillOf({ ...block, items }) ?? best;
  const { type, drama = 0, creation, development = 0, waived = 0, ...system } = values;
  const finished = type === "character" && creation !== "unfinished";
  const opening = {
    reason: "opening",
    drama,
    development: Math.max(Number(development), Number(waived)),
    carried: { finished, waived },
  };
  return {
    name,
    type,
    system: {
      ...system,
      ...(usual && { usualSkill: usual._id }),
      description: paragraphsToHTML(description),
      gmNotes: paragraphsToHTML(gmNotes),
      ledger: finished || drama || development ? { opening } : {},
    },
    items,
  };
}

/** Creates the actors in one write. */
export async function createFromBlocks(blocks: readonly ReadBlock[]): Promise<Actor.Implementation[]> {
  if (!game.user.can("ACTOR_CREATE")) refuse("SF.Import.MayNot");
  if (!blocks.length) refuse("SF.Import.Nothing");
  const actors = await Actor.createDocuments(blocks.map(actorData) as Actor.CreateData[]);
  callHook("smallFortune.importCharacters", actors);
  return actors;
}

/** With no preview to settle them in, doubtful lines stop the whole import. */
export function importWithoutPreview(text: unknown): Promise<Actor.Implementation[]> {
  const { blocks, questions } = readText(text);
  const doubts = questions.filter(needsAnswer);
  const named = doubts.slice(0, 5).map(questionText).join(" ");
  if (named) refuse("SF.Import.Unread", { problems: named, count: doubts.length });
  const setAside = questions.filter(({ cause }) => cause === "title" || cause === "column");
  if (setAside.length) notify(setAside.slice(0, 5).map(questionText).join(" "));
  return createFromBlocks(blocks);
}
