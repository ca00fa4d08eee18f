// The two sheet classes are only frames. What they show is a view, loaded when first needed.
// Foundry stores a chosen sheet by its class name: never rename these classes.
import { waitsForDice } from "../../foundry/dice/spoilers";
import { addItems } from "../../foundry/edit";
import { SYSTEM } from "../../foundry/system";
import { notify, report, t } from "../../foundry/text";
import { scaleToFontSize } from "../font-scale";
import { draw, type View } from "../view";
import { show } from "../wire";

export interface ActorView extends View<FortuneActorSheet> {
  /** The item types that may be dropped on it. */
  accepts: readonly string[];
  /** Whether the actor is new, and so opens ready to be filled in. */
  isBlank?(actor: Actor.Implementation): boolean;
}

export const ACTOR_VIEWS: Record<string, ActorView> = {};
export const ITEM_VIEWS: Record<string, View<FortuneItemSheet>> = {};
const FULL_SIZE = { width: 760, height: 700 };
const SIZES: Record<string, typeof FULL_SIZE> = {
  npc: { width: 600, height: 680 },
  object: { width: 560, height: 440 },
};

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
const FRAME = {
  classes: ["small-fortune", "sf-sheet"],
  window: { resizable: true },
  // Each field saves itself. Foundry's handler would save the whole form, items' fields too, into the document.
  form: { handler: async () => {} },
};

/** Leaving the field that is being typed in saves it. */
const saveTyping = ({ element }: { element: HTMLElement }) => element.querySelector<HTMLElement>(":focus")?.blur();

export class FortuneActorSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS = FRAME;

  /** Null until the person has chosen a mode. */
  editMode: boolean | null = null;
  /** The keys of the rows and sections that are expanded. */
  readonly expanded = new Set<string>();
  #view: ActorView | undefined;
  /** The latest markup, and the mode and folds that it was drawn with. */
  #drawn = { html: "", layout: "" };

  constructor(options: { document: Actor.Implementation }) {
    const { limited, type } = options.document;
    const sized = { position: scaleToFontSize(SIZES[limited ? "object" : type] ?? FULL_SIZE), ...options };
    super(sized);
  }

  get editing(): boolean {
    return this.isEditable && !!this.editMode;
  }

  protected override async _renderHTML(_context: object, options: object): Promise<string> {
    this.#view = ACTOR_VIEWS[this.actor.limited ? "limited" : this.actor.type];
    if (this.isEditable) this.editMode ??= !!this.#view?.isBlank?.(this.actor);
    const layout = JSON.stringify([this.editing, ...this.expanded]);
    // Renders take turns, so Foundry has already drawn whatever an action did to the actor. The same markup again
    // still resets a field that was refused.
    if (("afterAction" in options || waitsForDice(this.actor)) && layout === this.#drawn.layout)
      return this.#drawn.html;
    this.#drawn = { html: this.#view ? await draw(this.#view, this) : "", layout };
    return this.#drawn.html;
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    show(content, html, {
      subject: () => this,
      actions: () => this.#view?.actions,
      redraw: () => this.render({ afterAction: true } as object),
    });
  }

  /** The templates disable what a viewer may not use, which leaves folding and rule links working for observers. */
  protected override _toggleDisabled(): void {}

  protected override async _preClose(options: object): Promise<void> {
    saveTyping(this);
    await super._preClose(options);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    if (!this.#view?.accepts.includes(item.type)) {
      notify(t("SF.Refusal.WrongItem", { name: item.name, actor: this.actor.name }), "warn");
      return null;
    }
    // Under its old id, the ledger would give it the spent uses, wounds and loss of an earlier copy.
    return (await addItems(this.actor, [game.items.fromCompendium(item)]).catch(report))?.[0] ?? null;
  }
}

export class FortuneItemSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = FRAME;

  #view: View<FortuneItemSheet> | undefined;

  constructor(options: { document: Item.Implementation }) {
    const sized = { position: scaleToFontSize({ width: 480, height: 420 }), ...options };
    super(sized);
  }

  protected override async _renderHTML(): Promise<string> {
    this.#view = ITEM_VIEWS[this.item.type];
    return this.#view ? draw(this.#view, this) : "";
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    show(content, html, {
      subject: () => this,
      actions: () => this.#view?.actions,
      redraw: () => this.render(),
    });
  }

  protected override _toggleDisabled(): void {}

  protected override async _preClose(options: object): Promise<void> {
    saveTyping(this);
    await super._preClose(options);
  }
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "SF.Sheet.Label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, FortuneActorSheet, options);
  DocumentSheetConfig.registerSheet(Item, SYSTEM, FortuneItemSheet, options);
}
