// Characters and NPCs to and from stat blocks.
import { comparable } from "../../common/words";
import { callHook } from "../../foundry/hooks";
import { paragraphsOf, plainTextToHTML } from "../../foundry/html";
import { sortedItems } from "../../foundry/items";
import { refuse, t } from "../../foundry/text";
import { fortuneData } from "../actors/actor-model";
import { LEVELS, TRACKS, TRIVIAL } from "../rules/damage";
import { waivedPoints } from "../rules/development/development";
import type { ItemDetails, TextItem } from "./rules/entry";
import { LISTS, MAX_BLOCKS, MAX_BYTES, MAX_ITEMS, usualSkillOf, type Block } from "./rules/format";
import { readBlocks, type Problem, type Reading } from "./rules/read";
import { writeBlock } from "./rules/write";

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
  drama: "SF.Term.drama.name",
  "development points": "SF.Term.development.name",
  "damage track": "SF.Field.track",
  "usual skill": "SF.Field.usualSkill",
  "quits at": "SF.Field.quitsAt",
};

export function readText(text: unknown): Reading {
  if (typeof text !== "string") refuse("SF.Import.NotText");
  requireSize(new TextEncoder().encode(text.slice(0, MAX_BYTES + 1)).length);
  if (text.includes("\0") || text.includes("\ufffd")) refuse("SF.Import.Encoding");
  const english = new Map(Object.entries(WORDS).map(([word, key]) => [comparable(t(key)), word]));
  return readBlocks(text, (word) => english.get(comparable(word)) ?? word);
}

/** Why something could not be read, or how it was guessed at, quoting it. */
export const unreadText = ({ code, text }: Omit<Problem, "line">): string =>
  t(`SF.Unread.${code}`, {
    text: text.length > 80 ? `${text.slice(0, 80)}…` : text,
    items: MAX_ITEMS,
    blocks: MAX_BLOCKS,
  });

export const problemText = (problem: Problem): string =>
  t("SF.Import.Line", { line: problem.line, problem: unreadText(problem) });

/** What was written after an item becomes its description, or is added to the one that it has. */
export const itemData = ({ note, ...item }: TextItem, described = "") =>
  note ? { ...item, system: { ...item.system, description: `${described}<p>${plainTextToHTML(note)}</p>` } } : item;

/** An imported character has had its creation points, unless its text says otherwise. */
function actorData(block: Block) {
  const { name, values, description } = block;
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
      description: description.map((paragraph) => `<p>${plainTextToHTML(paragraph)}</p>`).join(""),
      ledger: finished || drama || development ? { opening } : {},
    },
    items,
  };
}

/** Creates the actors in one write. */
export async function createFromBlocks(blocks: readonly Block[]): Promise<Actor.Implementation[]> {
  if (!game.user.can("ACTOR_CREATE")) refuse("SF.Import.MayNot");
  if (!blocks.length) refuse("SF.Import.Nothing");
  const actors = await Actor.createDocuments(blocks.map(actorData) as Actor.CreateData[]);
  callHook("smallFortune.importCharacters", actors);
  return actors;
}

/** What text and print show of an actor: stored levels, and never the GM's notes, a secret or what is lost. */
export function blockOf(actor: unknown): Block {
  if (!(actor instanceof Actor)) refuse("SF.Refusal.NoActor");
  const data = fortuneData(actor);
  if (!data || actor.type === "object") refuse("SF.Refusal.WrongGame", { name: actor.name });
  if (!actor.testUserPermission(game.user, "OBSERVER")) refuse("SF.Export.MayNot", { name: actor.name });
  const { tally } = data;
  const { description, track, usualSkill = "", ...stored } = actor._source.system as Record<string, string>;
  const growth = {
    creation: tally.finished ? "" : "unfinished",
    development: Math.max(0, tally.development) || "",
    waived: waivedPoints(tally) || "",
  };
  return {
    name: actor.name,
    values: {
      ...stored,
      ...(actor.type === "character" ? growth : { type: actor.type }),
      track: track === "default" ? "" : track,
      usualSkill: actor.items.get(usualSkill)?.name,
      drama: data.drama.value || "",
    },
    description: paragraphsOf(description ?? ""),
    items: sortedItems(actor)
      .filter(({ id, type }) => type in LISTS && !tally.lost.has(id))
      .map(({ type, name, _source }) => ({ type, name, system: _source.system as ItemDetails })),
  };
}

export const exportCharacter = (actor: unknown): string => writeBlock(blockOf(actor));
