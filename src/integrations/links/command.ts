import { d20Data } from "../../fortunes-die/actors/actor-model";
import { useD20Item } from "../../fortunes-die/items/use-item";
import { documentAt } from "../../foundry/actors";
import { itemCalled } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { useItem } from "../../small-fortune/items/use-item";
import { actingActors } from "../../small-fortune/rolls/acting";
import { OWNED_ITEM } from "../hotbar";
import { rollTerms } from "./roll";
import { readRoll } from "./terms";

/** Milliseconds within which a second click is part of a double click. A chat macro is not given the click's event. */
const DOUBLE_CLICK = 500;

const justUsed = new Set<string>();

async function useByUuid(uuid: string, dialog: boolean): Promise<unknown> {
  if (justUsed.has(uuid)) return null;
  justUsed.add(uuid);
  setTimeout(() => justUsed.delete(uuid), DOUBLE_CLICK);
  const item = await documentAt(uuid);
  if (!(item instanceof Item)) refuse("SF.Link.ItemGone");
  if (d20Data(item.actor)) return useD20Item(item, { dialog });
  return useItem(item, { dialog });
}

/** What follows `/fortune`: a dice count, a Skill's name, the uuid of a hotbar macro's item, or nothing. */
export async function runCommand(text: string, shift = false): Promise<unknown> {
  if (OWNED_ITEM.test(text.trim())) return useByUuid(text.trim(), !shift);
  const terms = readRoll(text);
  // A link may name a Skill that the reader lacks, but a typed one is more likely a slip.
  const lacking = terms.skill && actingActors().find((actor) => !itemCalled(actor, "skill", terms.skill));
  if (lacking) refuse("SF.Link.NoSkill", { actor: lacking.name, name: terms.skill });
  return rollTerms(terms, { dialog: false });
}
