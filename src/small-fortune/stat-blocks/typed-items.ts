// Reads and adds the items that are typed under a list of a sheet.
import { comparable } from "../../common/words";
import { addItems } from "../../foundry/edit";
import { isLost } from "../../foundry/items";
import { enqueue } from "../../foundry/queue";
import { refuse } from "../../foundry/text";
import { setLevel } from "../development/develop";
import { detailsOf } from "../items/details";
import { suggestedData, suggestionCalled } from "../suggestions/suggestions";
import { itemData } from "./item-data";
import { doubtText } from "./question-view";
import { ReadingDialog } from "./reading-dialog";
import { readEntries } from "./rules/entries/entries";
import type { TextItem } from "./rules/format";
import { tidy } from "./rules/markup";
import { Questions, type Question } from "./rules/questions";

const refuseEntry = (doubt: Pick<Question, "cause" | "text">) =>
  refuse("SF.Creation.Unread", { problem: doubtText(doubt) });

const ownedItem = (actor: Actor.Implementation, { type, name }: TextItem) =>
  actor.items.find((item) => item.type === type && !isLost(item) && comparable(item.name) === comparable(name));

/** A usual reading needs no question if it names what the actor has or the GM suggests. */
function isSettled(actor: Actor.Implementation, { answered, optional, chosen: { items = [] } }: Question): boolean {
  const isKnown = (item: TextItem) => ownedItem(actor, item) || suggestionCalled(item);
  return answered || (!!optional && items.every(isKnown));
}

/** The items that a text stands for, asking the user wherever it can be read in several ways. */
async function readTyped(actor: Actor.Implementation, type: string, text: string): Promise<TextItem[]> {
  // A suggested name is taken whole, whatever it holds.
  const suggested = suggestionCalled({ type, name: text });
  if (suggested) return [{ type, name: suggested.name, system: {} }];
  // Goals and Connections are phrases, which often hold a comma.
  const single = type === "goal" || type === "connection";
  const answers = new Map<string, string>();
  for (;;) {
    const questions = new Questions(answers);
    const items = readEntries({ type, text: tidy(text), single, ask: (doubt) => questions.ask(1, doubt) });
    const unreadable = questions.asked.find(({ readings: [first] }) => !first.items);
    if (unreadable) refuseEntry(unreadable);
    const question = questions.asked.find((asked) => !isSettled(actor, asked));
    if (!question) return items;
    answers.set(
      question.id,
      (await new ReadingDialog(question).ask(actor.sheet ?? undefined)) ?? refuseEntry(question),
    );
  }
}

/** What a suggestion of the same name has, such as a description, goes underneath what was typed. */
async function newItemData(typed: TextItem) {
  const known = await suggestedData(typed);
  if (!known) return itemData(typed);
  return { ...known, system: { ...known.system, ...itemData(typed, known.system.description).system } };
}

/** Adds what was typed, such as "Burglary 4 (locks, traps)". A name that the actor has, typed with a level, changes it. */
export async function addTypedItems(actor: Actor.Implementation, type: string, text: string): Promise<void> {
  const typed = await readTyped(actor, type, text);
  const newLevels = new Map<Item.Implementation, number>();
  await enqueue(actor.uuid, async () => {
    const repeated = typed.find((entry) => entry.system.level === undefined && ownedItem(actor, entry));
    if (repeated) refuseEntry({ cause: "again", text: repeated.name });
    const added = [];
    for (const entry of typed) {
      const owned = ownedItem(actor, entry);
      if (!owned) {
        added.push(await newItemData(entry));
        continue;
      }
      const { level, ...system } = itemData(entry, detailsOf(owned).description).system;
      await owned.update({ system });
      if (level !== undefined) newLevels.set(owned, level);
    }
    if (added.length) await addItems(actor, added);
  });
  // It records the change in History, and takes its own place in the actor's queue.
  for (const [item, level] of newLevels) await setLevel(item, String(level));
}
