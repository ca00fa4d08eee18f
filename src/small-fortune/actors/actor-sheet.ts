// What the sheets of characters, NPCs and objects share.
import { signOf } from "../../common/numbers";
import { refuse, t } from "../../foundry/text";
import { historyContext } from "../../ledger/history";
import { handlers, type AppOptions, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions } from "../../ui/view";
import { trackActions, trackContext } from "../damage/track-view";
import { giveOrAsk } from "../drama/award";
import { adjustDrama } from "../drama/drama";
import { waitingActions, waitingOn } from "../gm-table/waiting-view";
import { itemActions, listsContext } from "../items/item-lists";
import { startRoll } from "../rolls/start-roll";
import { CRITICAL, TRACKS } from "../rules/damage";
import type { FortuneEntry } from "../rules/record/entry";
import { fortuneData } from "./actor-model";
import { effectsOf } from "./entry-view";

export const dataOf = ({ actor }: ActorSheetBase) =>
  fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });

/** Entries that changed nothing a player can see, such as a roll that cost nothing, stay out of the history. */
function describe(entry: FortuneEntry) {
  const effects = effectsOf(entry);
  return effects.length || entry.woundEdits.length || entry.offer ? effects : null;
}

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

  protected override async _prepareContext(options: RenderOptions) {
    const data = dataOf(this);
    const worst = data.damage.value;
    return {
      ...(await super._prepareContext(options)),
      drama: { value: data.drama.value, owed: Math.max(0, -data.tally.drama) },
      development: data.tally.development,
      condition: worst >= CRITICAL && t(worst === CRITICAL ? "SF.Status.incapacitated" : "SF.Status.complete"),
      track: trackContext(this, data),
      waiting: this.actor.isOwner ? waitingOn(data) : [],
      tracks: optionsOf(["default", ...TRACKS], "SF.Track", data.track),
      lists: await listsContext(this, data),
      history: historyContext(this, data, describe),
    };
  }
}
