// The six lists of a Small Fortune sheet: the context and actions of the `sf-items` partial.
import { addItems } from "../../foundry/edit";
import { sortedItems, type OwnedItem } from "../../foundry/items";
import { t } from "../../foundry/text";
import { openExport } from "../../ui/export-window";
import { onDemand } from "../../ui/on-demand";
import { itemAt, type ActorSheetBase } from "../../ui/sheets/actor-sheet";
import { enrich, type Actions } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import { trackContext } from "../damage/track-view";
import { awardFor, giveOrAsk } from "../drama/award";
import { distinctSpecialties, specialtiesDue } from "../rules/development/creation";
import { addTyped } from "../stat-blocks/add-typed";
import { exportCharacter } from "../stat-blocks/character-text";
import { browseSuggestions } from "../suggestions/browse-window";
import { suggestions } from "../suggestions/suggestions";
import { baseLevel, detailsOf, hasUses, ITEM_TYPES, rollItemOf } from "./details";
import { invokeConnection } from "./invoke";
import { loseStuff } from "./lose-stuff";
import { useItem } from "./use-item";
import { setUses } from "./uses";
import { usesView } from "./uses-view";

/** Flags a Skill whose specialties are not half its level, rounded down. */
export function specialtyNote(level: number, specialties: readonly string[]): string {
  const { length } = distinctSpecialties(specialties);
  const due = specialtiesDue(level);
  return length === due ? "" : t("SF.Sheet.SpecialtiesDue", { due, have: length });
}

async function rowView(sheet: ActorSheetBase, data: FortuneActorData, item: OwnedItem) {
  const rollItem = rollItemOf(item, data.tally.spent);
  const { level, specialties, description = "" } = detailsOf(item);
  const open = sheet.expanded.has(item.id);
  const lost = data.tally.lost.has(item.id);
  const verb = item.type === "goal" && !game.user.isGM ? "goalAsk" : item.type;
  return {
    ...rollItem,
    open,
    lost,
    verb: t(`SF.Use.${verb}`, { name: item.name }),
    hasLevel: level !== undefined,
    baseLevel: baseLevel(item),
    uses: hasUses(item.type) && !lost && usesView(rollItem),
    specialties: specialties?.join(", "),
    specialtyNote: specialties && specialtyNote(baseLevel(item), specialties),
    tags: [
      { term: "involuntary", say: rollItem.involuntary && t("SF.Field.involuntary") },
      { term: "constant", say: rollItem.constant && t("SF.Field.constant") },
      { term: "stuff", say: item.type === "stuff" && !lost && t(`SF.Mode.${rollItem.mode}`) },
      { say: lost && t(item.type === "trait" ? "SF.Reason.traded" : "SF.Sheet.Lost") },
      { say: data.woundsOf(item.id).length && t("SF.Sheet.Damaged") },
    ].filter(({ say }) => say),
    description: open && (await enrich(description, item)),
    track: open && item.type === "stuff" && trackContext(sheet, data, item.id),
  };
}

export async function listsContext(sheet: ActorSheetBase, data: FortuneActorData) {
  const rows = await Promise.all(sortedItems(sheet.actor).map((item) => rowView(sheet, data, item)));
  const list = (type: string) => ({
    type,
    name: t(`TYPES.Item.${type}`),
    title: t(`SF.Term.${type}.name`),
    empty: t(`SF.Empty.${type}`),
    rows: rows.filter((row) => row.type === type),
    example: t(`SF.Example.${type}`),
    // A datalist can be found only by id, so each sheet has its own.
    suggestions: sheet.editing && {
      id: `${sheet.id}-${type}`,
      names: suggestions(type).map(({ name }) => name),
      browse: t("SF.Suggestions.Browse", { list: t(`SF.Term.${type}.name`) }),
    },
  });
  return Object.fromEntries(ITEM_TYPES.map((type) => [type, list(type)]));
}

export const itemActions: Actions<ActorSheetBase> = {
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

  exportText: async (sheet) => openExport(sheet.actor, exportCharacter, sheet),
  browseSuggestions: (sheet, { data: { type = "" } }) => browseSuggestions(sheet.actor, type, sheet),
  print: async ({ actor }) => (await onDemand(import("../stat-blocks/print"))).printActor(actor),
  useItem: (sheet, control) => useItem(itemAt(sheet, control), { dialog: !control.shift, opener: sheet }),
  setUses: (sheet, control) => setUses(itemAt(sheet, control), control.value),
  loseStuff: (sheet, control) => loseStuff(sheet.actor, itemAt(sheet, control)),
  invokeByGM: (sheet, control) => invokeConnection(sheet.actor, itemAt(sheet, control), { byGM: true }),

  awardItem(sheet, control) {
    const award = awardFor(itemAt(sheet, control));
    return giveOrAsk(sheet.actor, { ...award, drama: control.fields.amount ?? award.drama });
  },
};
