// An actor as a stat block, for export and print.
import { paragraphsOf } from "../../foundry/html";
import { isLost, sortedItems, type OwnedItem } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { openExport } from "../../ui/export-window";
import { fortuneData } from "../actors/actor-model";
import { waivedPoints } from "../rules/development/development";
import { LISTS, type Block, type ItemDetails } from "./rules/format";
import { writeBlock } from "./rules/write";

export const listedItems = (actor: Actor.Implementation): OwnedItem[] =>
  sortedItems(actor).filter((item) => item.type in LISTS && !isLost(item));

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
    items: listedItems(actor).map(({ type, name, _source }) => ({ type, name, system: _source.system as ItemDetails })),
  };
}

export const exportCharacter = (actor: unknown): string => writeBlock(blockOf(actor));

export const showCharacterText = (actor: Actor.Implementation, opener: object) =>
  openExport(actor, exportCharacter, opener);
