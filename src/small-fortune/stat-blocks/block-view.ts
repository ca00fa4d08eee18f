// The parts of a stat block as the preview of an import and print show them.
import { plural, t } from "../../foundry/text";
import { burnName } from "../combat/words";
import { levelName } from "../rank-names";
import { itemView } from "./item-view";
import { LISTS, type Block, type Value } from "./rules/format";

export const listsOf = ({ items }: Block) =>
  Object.keys(LISTS).map((type) => ({
    type,
    title: t(`SF.Term.${type}.name`),
    rows: items.filter((item) => item.type === type).map(itemView),
  }));

/** How each value reads after its label, by its key. */
const FACTS: Record<string, (value: Value) => string> = {
  usualSkill: String,
  standingBurn: (code) => burnName(String(code)),
  quitsAt: (level) => levelName(Number(level)),
  track: (track) => (track === "default" ? "" : t(`SF.Track.${track}`)),
  drama: String,
  development: String,
  waived: String,
};

/** A block's single values, such as "3 dice" and "Quits at: Minor". */
export function factsOf(values: Block["values"]): string[] {
  const facts = Object.entries(FACTS).flatMap(([key, format]) => {
    const value = values[key] && format(values[key]);
    return value ? t("SF.Import.Fact", { label: t(`SF.Field.${key}`), value }) : [];
  });
  return values.dice === undefined ? facts : [plural("SF.Count.dice", Number(values.dice)), ...facts];
}
