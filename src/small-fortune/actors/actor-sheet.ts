// What the sheets of characters, NPCs and objects share.
import { signOf } from "../../common/numbers";
import { t } from "../../foundry/text";
import { historyContext } from "../../ledger/history";
import type { Entry } from "../../ledger/rules/entries";
import { handlers, type AppOptions, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions } from "../../ui/view";
import { trackActions, trackContext } from "../damage/track-view";
import { giveOrAsk } from "../drama/award";
import { adjustDrama } from "../drama/drama";
import { itemActions, listsContext } from "../items/item-lists";
import { startRoll } from "../rolls/start-roll";
import { CRITICAL, TRACKS } from "../rules/damage";
import type { Change } from "../rules/tally";
import type { FortuneActorData } from "./actor-model";
import { effectsOf } from "./entry-view";

export const dataOf = ({ actor }: ActorSheetBase) => actor.system as unknown as FortuneActorData;

/** Entries that changed nothing a player can see, such as a roll that cost nothing, stay out of the history. */
function describe(entry: Entry & Change) {
  const effects = effectsOf(entry);
  return effects.length || entry.mends.length ? effects : null;
}

const actions: Actions<ActorSheetBase> = {
  ...itemActions,
  ...trackActions,
  rollPlain: (sheet, { shift }) => startRoll(sheet.actor, { dialog: !shift }, { opener: sheet }),
  setDrama: ({ actor }, { value }) => adjustDrama(actor, value, signOf(value) === "+"),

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
      tracks: optionsOf(["default", ...TRACKS], "SF.Track", data.track),
      lists: await listsContext(this, data),
      history: historyContext(this, data, describe),
    };
  }
}
