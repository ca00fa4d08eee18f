import { handlers, ScreenMixin, type AppOptions, type RenderOptions } from "../application";
import { mayPost, postItem } from "../cards/post-item";
import { scaleToFontSize } from "../font-scale";
import { documentActions, documentContext, SHEET_OPTIONS } from "./document";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;
type Core = foundry.applications.sheets.ItemSheetV2;

/** What every item sheet has, whichever game it is for. */
export class ItemSheetBase extends ScreenMixin(HandlebarsApplicationMixin(ItemSheetV2)) {
  static override DEFAULT_OPTIONS: AppOptions = {
    ...SHEET_OPTIONS,
    window: { resizable: true, contentClasses: ["sf-frame", "sf-item-sheet"] },
    position: { width: 480, height: 420 },
    actions: handlers<ItemSheetBase>({ ...documentActions, post: ({ item }) => postItem(item) }),
  };

  protected override _initializeApplicationOptions(given: Parameters<Core["_initializeApplicationOptions"]>[0]) {
    return scaleToFontSize(super._initializeApplicationOptions(given));
  }

  protected override async _prepareContext(options: RenderOptions) {
    return {
      ...(await super._prepareContext(options)),
      ...(await documentContext(this)),
      limited: this.item.limited,
      mayPost: mayPost(this.item),
    };
  }

  /** Without this, TypeScript gives up on comparing the sheet's and the mixin's signatures. */
  protected override _preRender(context: never, options: never): Promise<void> {
    return super._preRender(context, options);
  }

  /** The templates disable what a viewer may not use, so observers can still follow rule links. */
  protected override _toggleDisabled(): void {}
}
