// The six lists of a Small Fortune sheet: the context and actions of the `sf-items` partial.
import { addTyped, suggestions } from "../../actions/add-typed";
import { awardFor, giveOrAsk } from "../../actions/award";
import { addItems } from "../../actions/edit";
import { invokeConnection } from "../../actions/invoke";
import { loseStuff } from "../../actions/lose-stuff";
import { setUses } from "../../actions/uses";
import { t } from "../../host/text";
import type { FortuneActorData } from "../../models/actors/fortune-actor";
import { baseLevel, detailsOf, FACET_TYPES, facetOf, hasUses, sortedItems } from "../../models/items/facet";
import type { OwnedItem } from "../../models/items/facet";
import { specialtiesDue } from "../../rules/small-fortune/creation";
import { useItem } from "../use-item";
import { usesView } from "../uses-view";
import { enrich, type Actions } from "../view";
import { itemAt } from "./actor";
import type { FortuneActorSheet } from "./sheets";
import { trackContext } from "./track";

/** Flags a Skill whose specialties are not half its level, rounded down. */
export function specialtyNote(level: number, { length }: readonly string[]): string {
  const due = specialtiesDue(level);
  return length === due ? "" : t("SF.Sheet.SpecialtiesDue", { due, have: length });
}

async function rowView(sheet: FortuneActorSheet, data: FortuneActorData, item: OwnedItem) {
  const facet = facetOf(item, data.tally.spent);
  const { level, specialties, description = "" } = detailsOf(item);
  const open = sheet.unfolded.has(item.id);
  const lost = data.tally.lost.has(item.id);
  const verb = item.type === "goal" && !game.user.isGM ? "goalAsk" : item.type;
  return {
    ...facet,
    open,
    lost,
    verb: t(`SF.Use.${verb}`, { name: item.name }),
    hasLevel: level !== undefined,
    baseLevel: baseLevel(item),
    uses: hasUses(item.type) && !lost && usesView(facet),
    specialties: specialties?.join(", "),
    specialtyNote: specialties && specialtyNote(baseLevel(item), specialties),
    tags: [
      { term: "involuntary", say: facet.involuntary && t("SF.Field.involuntary") },
      { term: "constant", say: facet.constant && t("SF.Field.constant") },
      { term: "stuff", say: item.type === "stuff" && !lost && t(`SF.Mode.${facet.mode}`) },
      { say: lost && t(item.type === "trait" ? "SF.Reason.traded" : "SF.Sheet.Lost") },
      { say: data.woundsOf(item.id).length && t("SF.Sheet.Damaged") },
    ].filter(({ say }) => say),
    description: open && (await enrich(description, item)),
    track: open && item.type === "stuff" && trackContext(sheet, data, item.id),
  };
}

export async function listsContext(sheet: FortuneActorSheet, data: FortuneActorData) {
  const rows = await Promise.all(sortedItems(sheet.actor).map((item) => rowView(sheet, data, item)));
  const list = (type: string) => ({
    type,
    name: t(`TYPES.Item.${type}`),
    title: t(`SF.Term.${type}.name`),
    empty: t(`SF.Empty.${type}`),
    rows: rows.filter((row) => row.type === type),
    example: t(`SF.Example.${type}`),
    // A datalist can be found only by id, so each sheet has its own.
    suggestions: sheet.editing && { id: `${sheet.id}-${type}`, names: suggestions(type).map(({ name }) => name) },
  });
  return Object.fromEntries(FACET_TYPES.map((type) => [type, list(type)]));
}

export const itemActions: Actions<FortuneActorSheet> = {
  /** The field is emptied at once, so the next item can be typed while this one is on its way. */
  async addItem({ actor }, { element, data: { type = "" }, fields: { name = "" } }) {
    const field = element.closest("[data-form]")?.querySelector("input");
    if (!field || !name.trim()) return element === field ? undefined : addItems(actor, [{ type }]);
    field.value = "";
    return addTyped(actor, type, name).catch((error: unknown) => {
      field.value = [name, field.value].filter(Boolean).join("; ");
      throw error;
    });
  },

  exportText: async (sheet) => (await import("../windows/export-window")).openExport(sheet.actor, sheet),
  print: async ({ actor }) => (await import("../print")).printActor(actor),
  useItem: (sheet, control) => useItem(itemAt(sheet, control), { dialog: !control.shift, opener: sheet }),
  setUses: (sheet, control) => setUses(itemAt(sheet, control), control.value),
  loseStuff: (sheet, control) => loseStuff(sheet.actor, itemAt(sheet, control)),
  invokeByGM: (sheet, control) => invokeConnection(sheet.actor, itemAt(sheet, control), { byGM: true }),

  awardItem(sheet, control) {
    const award = awardFor(itemAt(sheet, control));
    return giveOrAsk(sheet.actor, { ...award, drama: control.fields.amount ?? award.drama });
  },
};
