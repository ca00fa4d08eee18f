import { comparable } from "../../common/words";
import { addItems } from "../../foundry/edit";
import { isLost } from "../../foundry/items";
import { enqueue } from "../../foundry/queue";
import { Refusal } from "../../foundry/text";
import { detailsOf } from "../items/details";
import { itemData, unreadText } from "./character-text";
import { readEntries } from "./rules/entries";
import type { TextItem, Unread } from "./rules/entry";
import { quoted } from "./rules/scan";

/** The items of one type in every compendium that the user can see. */
export const suggestions = (type: string) =>
  game.packs
    .filter((pack) => pack.visible && pack.documentName === "Item")
    .flatMap((pack) => pack.index.contents as { type?: string; name?: string; uuid: string }[])
    .filter((entry) => entry.type === type);

/** What a compendium has under the same name, such as a description, goes underneath what was typed. */
async function completed(typed: TextItem) {
  const match = suggestions(typed.type).find(({ name = "" }) => comparable(name) === comparable(typed.name));
  const known: unknown = match && (await fromUuid(match.uuid));
  if (!(known instanceof Item)) return typed;
  const { name, img, effects, system } = known.toObject();
  return { ...typed, name, img, effects, system: { ...system, level: 1, specialties: [], ...typed.system } };
}

const refusal = (unread: Unread) => new Refusal("SF.Creation.Unread", { problem: unreadText(unread) });

/** Adds what was typed, such as "Burglary 4 (locks, traps)". A name that the actor has, typed with a level, changes it. */
export async function addTyped(actor: Actor.Implementation, type: string, text: string): Promise<void> {
  // A suggested name is taken whole, whatever it holds.
  const suggested = suggestions(type).some(({ name = "" }) => comparable(name) === comparable(text));
  // Goals and Connections are phrases, which often hold a comma.
  const typed = readEntries(type, suggested ? quoted(text) : text, type === "goal" || type === "connection").map(
    (entry) => {
      if ("code" in entry) throw refusal(entry);
      return entry;
    },
  );
  const heldAs = ({ name }: TextItem) =>
    actor.items.find((item) => item.type === type && !isLost(item) && comparable(item.name) === comparable(name));
  await enqueue(actor.uuid, async () => {
    const repeated = typed.find((entry) => entry.system.level === undefined && heldAs(entry));
    if (repeated) throw refusal({ code: "again", text: repeated.name });
    const fresh = [];
    for (const entry of typed) {
      const held = heldAs(entry);
      if (held) await held.update({ system: { ...itemData(entry, detailsOf(held).description).system } });
      else fresh.push(await completed(itemData(entry)));
    }
    if (fresh.length) await addItems(actor, fresh);
  });
}
