// What the sheets of characters, NPCs and objects share.
import { signOf } from "../../common/numbers";
import { mayActFor } from "../../foundry/guards";
import { refuse, report, t } from "../../foundry/text";
import { historyContext } from "../../ledger/history";
import type { Keyed } from "../../ledger/rules/entries";
import { handlers, type AppOptions, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions } from "../../ui/view";
import { trackActions, trackContext } from "../damage/track-view";
import { giveOrAsk } from "../drama/award";
import { adjustDrama } from "../drama/drama";
import { StableRows } from "../gm-table/stable-rows";
import { waitingActions, waitingOn } from "../gm-table/waiting-view";
import { giveStuff, movesTo } from "../items/gifts/give";
import { itemActions, listsContext } from "../items/item-lists";
import { isLinkable, linkItem } from "../items/links";
import { startRoll } from "../rolls/start-roll";
import { CRITICAL, TRACKS } from "../rules/damage";
import type { FortuneEntry } from "../rules/record/entry";
import { fortuneData } from "./actor-model";
import { historyEffects } from "./entry-view";

type DroppableDocument = foundry.applications.sheets.ActorSheetV2.DroppableDocument;

export const dataOf = ({ actor }: ActorSheetBase) =>
  fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });

const actions: Actions<ActorSheetBase> = {
  ...itemActions,
  ...trackActions,
  ...waitingActions,
  rollPlain: (sheet, { shift }) => startRoll(sheet.actor, { dialog: !shift }, { opener: sheet }),
  setDrama: ({ actor }, { value }) => adjustDrama(actor, value, !!signOf(value)),

  async award(sheet, { fields: { amount = 1, reason } }) {
    await giveOrAsk(sheet.actor, { drama: amount, label: reason });
    sheet.expanded.delete("award");
  },
};

export class SmallFortuneSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: AppOptions = { actions: handlers(actions) };

  readonly #waiting = new StableRows();

  /** Stuff can be dropped on a sheet that the user may not edit, to offer it. Every other drop checks for itself. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async addDroppedItem(item: Item.Implementation): Promise<Item.Implementation | undefined> {
    if (!item.actor || !movesTo(item, this.actor)) return super.addDroppedItem(item);
    return (await giveStuff(item.actor, item, this.actor)) ?? undefined;
  }

  protected override async _onDropDocument<Dropped extends DroppableDocument>(event: DragEvent, dropped: Dropped) {
    const target: unknown = dropped;
    if (!isLinkable(target)) return super._onDropDocument(event, dropped);
    const row = (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]");
    await linkItem(this.actor.items.get(row?.dataset.itemId ?? ""), target).catch(report);
    return dropped;
  }

  protected override async _prepareContext(options: RenderOptions) {
    const data = dataOf(this);
    const worst = data.damage.value;
    return {
      ...(await super._prepareContext(options)),
      drama: { value: data.drama.value, owed: Math.max(0, -data.tally.drama) },
      development: data.tally.development,
      condition: worst >= CRITICAL && t(worst === CRITICAL ? "SF.Status.incapacitated" : "SF.Status.complete"),
      track: trackContext(this, data),
      waiting: this.#waiting.arrange(mayActFor(this.actor) ? waitingOn(data) : [], this),
      tracks: optionsOf(["default", ...TRACKS], "SF.Track", data.track),
      lists: await listsContext(this, data),
      history: historyContext(this, data, (entry) => historyEffects(data, entry as Keyed<FortuneEntry>)),
    };
  }
}
