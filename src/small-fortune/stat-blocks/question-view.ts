// The reader's questions in words: the context of the `sf-readings` partial.
import { t } from "../../foundry/text";
import { itemView } from "./item-view";
import { LISTS, MAX_BLOCKS, MAX_ITEMS } from "./rules/format";
import { needsAnswer, type Question, type Reading } from "./rules/questions";

/** What is doubtful about some text, quoting it. */
export const doubtText = ({ cause, text }: Pick<Question, "cause" | "text">): string =>
  t(`SF.Unread.${cause}`, {
    text: text.length > 80 ? `${text.slice(0, 80)}…` : text,
    items: MAX_ITEMS,
    blocks: MAX_BLOCKS,
  });

export const questionText = (question: Question): string =>
  t("SF.Import.Line", { line: question.line, problem: doubtText(question) });

function labelOf({ kind, items = [] }: Reading): string {
  const [item] = items;
  if (items.length > 1) return t("SF.Reading.Several", { count: items.length });
  if (kind === "one") return t("SF.Reading.One");
  if (item?.system.level !== undefined) return t("SF.Reading.Level", { level: item.system.level });
  if (item) return t(item.note ? "SF.Reading.Described" : "SF.Reading.Name");
  if (kind in LISTS) return t(`SF.Term.${kind}.name`);
  if (["concept", "description", "gmNotes"].includes(kind)) return t(`SF.Field.${kind}`);
  if (kind === "npc" || kind === "character") return t(`TYPES.Actor.${kind}`);
  return t(`SF.Reading.${kind === "name" ? "actor" : kind}`);
}

/** A level that the label already gives is not repeated. */
function chipsOf({ kind, items = [] }: Reading) {
  const showsLevels = items.length > 1 || kind === "one";
  return items.map(itemView).map((chip) => ({ ...chip, levelled: chip.levelled && showsLevels }));
}

export const questionView = (question: Question) => ({
  id: question.id,
  open: needsAnswer(question),
  readings: question.readings.map((reading) => ({
    kind: reading.kind,
    label: labelOf(reading),
    items: chipsOf(reading),
    chosen: reading === question.chosen,
  })),
});
