// The six lists of a Small Fortune sheet: the context and actions of the `sf-items` partial.
import { actorAt } from "../../foundry/actors";
import { addItems, editField } from "../../foundry/edit";
import { anActor } from "../../foundry/guards";
import { withItemValues } from "../../foundry/html";
import { sortedItems, type OwnedItem } from "../../foundry/items";
import { plural, t } from "../../foundry/text";
import { onDemand } from "../../ui/on-demand";
import { itemAt, type ActorSheetBase } from "../../ui/sheets/actor-sheet";
import { enrich, type Actions } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import { partyActors } from "../actors/party";
import { houseRules } from "../campaign/house-rules";
import { trackContext } from "../damage/track-view";
import { creationContext } from "../development/creation-view";
import { setLevel } from "../development/develop";
import { awardFor, giveOrAsk } from "../drama/award";
import { distinctSpecialties, specialtiesDue } from "../rules/development/creation";
import { BASE_DICE } from "../rules/rolls/plan";
import { addTypedItems } from "../stat-blocks/typed-items";
import { browseSuggestions } from "../suggestions/browse-window";
import { suggestions } from "../suggestions/suggestions";
import { baseLevel, detailsOf, hasUses, ITEM_TYPES, rollItemOf } from "./details";
import { giveStuff, movesTo } from "./gifts/give";
import { achieveGoal, hasRoomForGoal, progressView } from "./goals";
import { invokeConnection } from "./invoke";
import { linkedDocument, openLink } from "./links";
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

/** Why an item is out of play, where that is not for being lost. */
const OUT_OF_PLAY: Record<string, string> = { trait: "SF.Reason.traded", goal: "SF.Goal.Achieved" };

/** Those whom an item can be given to, among the actors that the user knows of. */
const receiversOf = (item: OwnedItem) =>
  partyActors()
    .filter((actor) => actor.id !== item.actor?.id && (actor.visible || actor.hasPlayerOwner) && movesTo(item, actor))
    .map(({ uuid, name }) => ({ value: uuid, label: name }));

async function rowView(sheet: ActorSheetBase, data: FortuneActorData, item: OwnedItem) {
  const rollItem = rollItemOf(item, data.tally.spent);
  const { level, specialties, link, description = "" } = detailsOf(item);
  const open = sheet.expanded.has(item.id);
  const lost = data.tally.lost.has(item.id);
  const { awards, dramaPrices } = houseRules();
  const dice = Math.max(0, BASE_DICE + rollItem.level + data.bonusDice);
  const progress = item.type === "goal" ? progressView(data, item.id) : [];
  const linked = await linkedDocument(item);
  const verb = item.type === "goal" && !game.user.isGM ? "goalAsk" : item.type;
  return {
    ...rollItem,
    open,
    lost,
    verb: t(`SF.Use.${verb}`, { name: item.name }),
    hint: t(`SF.UseHint.${item.type}`, {
      drama: plural("SF.Count.drama", item.type === "goal" ? awards.goal : dramaPrices.extraUse),
    }),
    img: item.img,
    dice: item.type === "skill" && plural("SF.Count.dice", dice),
    unusable: lost || data.isBroken(item.id),
    struck: lost && item.type !== "goal",
    progress,
    goalAward: awards.goal,
    linked: linked && { name: linked.name, icon: linked instanceof Actor ? "user" : "book-open" },
    linkable: link !== undefined && sheet.isEditable && { isSet: !!link },
    receivers: open && !lost && receiversOf(item),
    hasLevel: level !== undefined,
    baseLevel: baseLevel(item),
    uses: hasUses(item.type) && !lost && usesView(rollItem),
    specialties: specialties?.join(", "),
    specialtyNote: specialties && specialtyNote(baseLevel(item), specialties),
    tags: [
      { term: "involuntary", say: rollItem.involuntary && t("SF.Field.involuntary") },
      { term: "constant", say: rollItem.constant && t("SF.Field.constant") },
      { term: "stuff", say: item.type === "stuff" && !lost && t(`SF.Mode.${rollItem.mode}`) },
      { say: lost && t(OUT_OF_PLAY[item.type] ?? "SF.Sheet.Lost") },
      { say: !lost && progress.length && plural("SF.Goal.Steps", progress.length) },
      { say: data.woundsOf(item.id).length && t(data.isBroken(item.id) ? "SF.Sheet.Broken" : "SF.Sheet.Damaged") },
    ].filter(({ say }) => say),
    description: open && (await enrich(withItemValues(description, item), item)),
    track: open && item.type === "stuff" && trackContext(sheet, data, item.id),
  };
}

export async function listsContext(sheet: ActorSheetBase, data: FortuneActorData) {
  const rows = await Promise.all(sortedItems(sheet.actor).map((item) => rowView(sheet, data, item)));
  const isHalfMade = sheet.isEditable && sheet.actor.type === "character" && !!creationContext(data)?.gaps;
  const mayAdd = (type: string) =>
    sheet.editing || isHalfMade || (type === "goal" && sheet.isEditable && hasRoomForGoal(data));
  const list = (type: string) => ({
    type,
    name: t(`TYPES.Item.${type}`),
    title: t(`SF.Term.${type}.name`),
    empty: t(`SF.Empty.${type}`),
    rows: rows.filter((row) => row.type === type),
    example: t(`SF.Example.${type}`),
    // A datalist can be found only by id, so each sheet has its own.
    suggestions: mayAdd(type) && {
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
    return addTypedItems(actor, type, name).catch((error: unknown) => {
      field.value = [name, field.value].filter(Boolean).join("; ");
      throw error;
    });
  },

  exportText: async (sheet) =>
    (await onDemand(import("../stat-blocks/character-text"))).showCharacterText(sheet.actor, sheet),
  browseSuggestions: (sheet, { data: { type = "" } }) => browseSuggestions(sheet.actor, type, sheet),
  print: async ({ actor }) => (await onDemand(import("../stat-blocks/print"))).printActor(actor),
  useItem: (sheet, control) => useItem(itemAt(sheet, control), { dialog: !control.shift, opener: sheet }),
  setUses: (sheet, control) => setUses(itemAt(sheet, control), control.value),
  loseStuff: (sheet, control) => loseStuff(sheet.actor, itemAt(sheet, control)),
  setLevel: (sheet, control) => setLevel(itemAt(sheet, control), control.value),
  achieveGoal: (sheet, control) => achieveGoal(sheet.actor, itemAt(sheet, control), control.fields.note),
  giveStuff: (sheet, control) =>
    giveStuff(sheet.actor, itemAt(sheet, control), anActor(actorAt(control.fields.receiver ?? ""))),
  openLink: (sheet, control) => openLink(itemAt(sheet, control), sheet),
  removeLink: (sheet, control) => editField(itemAt(sheet, control), "system.link", ""),
  invokeByGM: (sheet, control) => invokeConnection(sheet.actor, itemAt(sheet, control), { byGM: true }),

  awardItem(sheet, control) {
    const award = awardFor(itemAt(sheet, control));
    return giveOrAsk(sheet.actor, { ...award, note: control.fields.note, drama: control.fields.amount ?? award.drama });
  },
};
