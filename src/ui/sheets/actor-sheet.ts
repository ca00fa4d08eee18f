// What every actor sheet has, whichever game it is for: two modes, rows that expand, and a list of items to edit.
import { waitsForDice } from "../../foundry/dice/spoilers";
import { addItems, editField, moveItemUp } from "../../foundry/edit";
import { mayActFor } from "../../foundry/guards";
import { notify, refuse, report, t } from "../../foundry/text";
import { historyActions } from "../../ledger/history";
import {
  handlers,
  part,
  saveTypedText,
  ScreenMixin,
  type AppOptions,
  type RenderOptions,
  type Parts,
} from "../application";
import { postItem } from "../cards/post-item";
import { confirm } from "../confirm";
import { scaleToFontSize } from "../font-scale";
import { openSheet } from "../open-sheet";
import type { Actions, Control } from "../view";
import { documentActions, documentContext, SHEET_OPTIONS } from "./document";
import { itemsInFolder } from "./folder-items";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;
type Core = foundry.applications.sheets.ActorSheetV2;

/** The item of the row that a control is in. */
export const itemAt = ({ actor }: ActorSheetBase, { data }: Control): Item.Implementation =>
  actor.items.get(data.itemId ?? "") ?? refuse("SF.Refusal.ItemGone");

const actions: Actions<ActorSheetBase> = {
  ...documentActions,
  ...historyActions,

  async switchMode(sheet) {
    // Text that is refused keeps the sheet in edit mode, where it can be corrected.
    if (await saveTypedText(sheet)) sheet.editMode = !sheet.editing;
  },
  toggle: ({ expanded }, { value }) => expanded.delete(value) || expanded.add(value),

  addItem: ({ actor }, { data: { type = "" }, fields }) => addItems(actor, [{ type, name: fields.name }]),
  editItem: (sheet, control) => editField(itemAt(sheet, control), control.name, control.checked ?? control.value),
  moveItemUp: (sheet, control) => moveItemUp(itemAt(sheet, control)),
  postItem: (sheet, control) => postItem(itemAt(sheet, control)),

  openItem: (sheet, control) => openSheet(itemAt(sheet, control), sheet),

  async deleteItem(sheet, control) {
    const item = itemAt(sheet, control);
    const question = t("SF.Sheet.DeleteQuestion", { name: item.name });
    if (await confirm("SF.Sheet.DeleteTitle", question, sheet)) await item.delete();
  },
};

const LIMITED_SIZE = { width: 560, height: 440 };

export class ActorSheetBase extends ScreenMixin(HandlebarsApplicationMixin(ActorSheetV2)) {
  static override DEFAULT_OPTIONS: AppOptions = {
    ...SHEET_OPTIONS,
    position: { width: 760, height: 700 },
    actions: handlers(actions),
  };

  /** The item types that may be dropped on it. */
  protected readonly itemTypes: readonly string[] = [];
  /** Null until the sheet is first drawn for someone who may edit it. */
  editMode: boolean | null = null;
  /** The keys of the rows and sections that are expanded. */
  readonly expanded = new Set<string>();
  /** The mode and the expanded keys at the last render. */
  #layout = "";

  get editing(): boolean {
    return this.isEditable && !!this.editMode;
  }

  /** Whether the actor still has to be filled in, so that the sheet opens in edit mode. */
  protected get isUnfinished(): boolean {
    return false;
  }

  protected override _initializeApplicationOptions(given: Parameters<Core["_initializeApplicationOptions"]>[0]) {
    const options = super._initializeApplicationOptions(given);
    if (options.document.limited) Object.assign(options.position, LIMITED_SIZE);
    return scaleToFontSize(options);
  }

  /** Limited permission shows only the name, the portrait and the public description. */
  protected override _configureRenderParts(options: RenderOptions & { parts: string[] }): Parts {
    return this.actor.limited ? { limited: part("ui/limited") } : super._configureRenderParts(options);
  }

  protected override _configureRenderOptions(options: { isFirstRender?: boolean; parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (this.isEditable) this.editMode ??= this.isUnfinished;
    const layout = JSON.stringify([this.editing, ...this.expanded]);
    // While 3D dice roll, the sheet would give their result away. It is rendered again when they stop.
    if (!options.isFirstRender && waitsForDice(this.actor) && layout === this.#layout) options.parts = [];
    this.#layout = layout;
  }

  protected override async _prepareContext(options: RenderOptions) {
    return {
      ...(await super._prepareContext(options)),
      ...(await documentContext(this)),
      editing: this.editing,
      /** Disables the controls that roll, spend or wound. */
      idle: !mayActFor(this.actor),
      expanded: Object.fromEntries([...this.expanded].map((key) => [key, true])),
    };
  }

  /** Without this, TypeScript gives up on comparing the sheet's and the mixin's signatures. */
  protected override _preRender(context: never, options: never): Promise<void> {
    return super._preRender(context, options);
  }

  /** The templates disable what a viewer may not use, so observers can still expand rows and follow rule links. */
  protected override _toggleDisabled(): void {}

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    return (await this.#receive(item).catch(report)) ?? null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation) {
    await this.#receiveFolder(folder).catch(report);
    return folder;
  }

  async #receiveFolder(folder: Folder.Implementation): Promise<void> {
    const items = await itemsInFolder(folder);
    if (!items.length) refuse("SF.Refusal.NoItemsInFolder", { name: folder.name });
    const accepted = items.filter(({ type }) => this.itemTypes.includes(type));
    if (accepted.length)
      await addItems(
        this.actor,
        accepted.map((item) => game.items.fromCompendium(item)),
      );
    const skipped = items.filter((item) => !accepted.includes(item)).map(({ name }) => name);
    if (skipped.length) notify(t("SF.Sheet.Skipped", { actor: this.actor.name, names: skipped.join(", ") }), "warn");
  }

  async #receive(item: Item.Implementation): Promise<Item.Implementation | undefined> {
    if (!this.itemTypes.includes(item.type))
      refuse("SF.Refusal.WrongItem", { name: item.name, actor: this.actor.name });
    return this.addDroppedItem(item);
  }

  /** Takes in an item of an accepted type that comes from elsewhere. Override it to move the item instead of copying. */
  protected async addDroppedItem(item: Item.Implementation): Promise<Item.Implementation | undefined> {
    // The copy gets a new id, or the ledger would give it the spent uses, wounds and loss of an earlier copy.
    const [copy] = await addItems(this.actor, [game.items.fromCompendium(item)]);
    return copy;
  }
}
