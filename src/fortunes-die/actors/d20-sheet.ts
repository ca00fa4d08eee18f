import { sharedWaitingActions } from "../../ui/slots/waiting-rows";
import { handlers, part, type RenderOptions } from "../../ui/application";
import { ActorSheetBase, itemAt } from "../../ui/sheets/actor-sheet";
import type { Actions, Control } from "../../ui/view";
import { onDemand } from "../../ui/on-demand";
import { editField } from "../../foundry/edit";
import { addTypedItem, ITEM_TYPES, setDamageDice, setWeight, type ItemDraft, type ItemType } from "../items/edit-item";
import { draftView } from "../items/item-lists";
import { useD20Item } from "../items/use-item";
import { askD20Request } from "../requests/request-dialog";
import { setLinked } from "./token-link";
import { useDamage } from "../attacks/use-attack";
import { confirmDeath, endEffect } from "../changes/afflict";
import { askAfflict, askRestore } from "../changes/afflict-dialog";
import { applyTypedAmount, typeHitPoints } from "../changes/hit-points";
import { raiseAbility } from "../changes/level";
import { askRest } from "../changes/rest-dialog";
import { rollAbility, rollAttack, rollInitiative, rollSave } from "../rolls/rolls";
import { d20Data } from "./actor-model";
import { setBase, setHitDice } from "./build";
import { askLevelUp } from "./level-dialog";
import { readAbility, requireD20 } from "./guards";
import { d20Context } from "./sheet-context";

/** A click rolls at once. The sheet's switch asks first, and Shift does the opposite of the switch. */
const rollOptions = (sheet: ActorSheetBase, { shift }: Control) => ({
  dialog: shift !== sheet.expanded.has("ask"),
  opener: sheet,
});

/** The list whose row for a new item holds this control. */
const listOf = (element: HTMLElement): ItemType | undefined =>
  ITEM_TYPES.find((type) => element.closest(`[data-draft="${type}"]`));

const actions: Actions<D20Sheet> = {
  rollAbility: (sheet, control) => rollAbility(sheet.actor, control.data.ability, rollOptions(sheet, control)),
  rollSave: (sheet, control) => rollSave(sheet.actor, control.value, rollOptions(sheet, control)),
  rollAttack: (sheet, control) => rollAttack(sheet.actor, control.value, rollOptions(sheet, control)),
  rollInitiative: (sheet, control) => rollInitiative(sheet.actor, rollOptions(sheet, control)),
  useItem: (sheet, control) => useD20Item(itemAt(sheet, control), rollOptions(sheet, control)),
  useDamage: (sheet, control) => useDamage(itemAt(sheet, control), rollOptions(sheet, control)),

  ...sharedWaitingActions,
  setHitPoints: ({ actor }, { value }) => typeHitPoints(actor, value),
  applyAmount: ({ actor }, { fields, data }) => applyTypedAmount(actor, fields.amount ?? "", data.button),
  afflict: (sheet, { data }) => askAfflict(sheet.actor, readAbility(data.ability), sheet),
  endEffect: ({ actor }, { value }) => endEffect(actor, value),
  confirmDeath: ({ actor }) => confirmDeath(actor),
  request: (sheet) => askD20Request(sheet, sheet.actor),
  rest: (sheet) => askRest(sheet.actor, sheet),
  restore: (sheet) => askRestore(sheet.actor, sheet),
  levelUp: (sheet) => askLevelUp(sheet.actor, sheet),
  raise: ({ actor }, { data }) => raiseAbility(actor, data.ability),

  setBase: ({ actor }, { data, value }) => setBase(actor, readAbility(data.ability), value),
  setHitDice: ({ actor }, { value }) => setHitDice(actor, value),
  setOwnHitPoints: ({ actor }, { checked }) => setLinked(actor, !checked),
  chooseForDraft: ({ drafts }, { element, value }) => (drafts[listOf(element) ?? "attack"].choice = value),
  async addItem({ actor, drafts }, { element, fields }) {
    const type = listOf(element) ?? "attack";
    const sent = { ...drafts[type], text: fields.name ?? "" };
    await addTypedItem(requireD20(actor), type, sent);
    // The next one may have been begun already.
    drafts[type] = { text: drafts[type].text === sent.text ? "" : drafts[type].text, choice: "" };
  },
  setWeight: (sheet, control) => setWeight(itemAt(sheet, control), control.value),
  setCarried: (sheet, control) => editField(itemAt(sheet, control), "system.stowed", !control.checked),
  setDamageDice: (sheet, control) => setDamageDice(itemAt(sheet, control), control.value),
  convert: async (sheet) => (await onDemand(import("./convert-dialog"))).askConvert(sheet.actor, sheet),
  exportText: async (sheet) => (await onDemand(import("./export-and-print"))).showD20Text(sheet.actor, sheet),
  print: async ({ actor }) => (await onDemand(import("./export-and-print"))).printD20(actor),
};

export class D20Sheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    window: { contentClasses: ["sf-d20"] },
    position: { height: 780 },
    actions: handlers(actions),
  };

  static override PARTS = {
    header: part("fortunes-die/actors/d20-header"),
    strips: part("fortunes-die/actors/d20-strips"),
    body: part("fortunes-die/actors/d20-body"),
    waiting: part("fortunes-die/attacks/d20-waiting"),
    footer: part("fortunes-die/actors/d20-footer"),
  };

  protected override readonly itemTypes = ITEM_TYPES;

  readonly drafts: Record<ItemType, ItemDraft> = {
    attack: { text: "", choice: "" },
    d20Skill: { text: "", choice: "" },
    gear: { text: "", choice: "" },
  };

  protected override get isUnfinished(): boolean {
    const { actor } = this;
    return !actor.items.size && Object.values(d20Data(actor)?.abilities ?? {}).every(({ base }) => base === 0);
  }

  protected override async _prepareContext(options: RenderOptions) {
    const data = requireD20(this.actor);
    const drafts = Object.fromEntries(ITEM_TYPES.map((type) => [type, draftView(data, type, this.drafts[type])]));
    return { ...(await super._prepareContext(options)), ...d20Context(this, data), drafts };
  }

  /** Shows what is understood of a new item as it is typed. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const field = target as HTMLInputElement;
      const type = field.matches("[data-field]") && listOf(field);
      if (!type) return;
      this.drafts[type].text = field.value;
      void this.render();
    });
  }
}
