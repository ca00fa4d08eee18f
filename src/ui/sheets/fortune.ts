// What the sheets of characters, NPCs and objects share.
import { giveOrAsk } from "../../actions/award";
import { adjustDrama } from "../../actions/drama";
import { t } from "../../host/text";
import type { FortuneActorData } from "../../models/actors/fortune-actor";
import type { Entry } from "../../rules/ledger";
import { signOf } from "../../rules/numbers";
import { CRITICAL, TRACKS } from "../../rules/small-fortune/damage";
import type { Change } from "../../rules/small-fortune/tally";
import { effectsOf } from "../change-view";
import { optionsOf } from "../options";
import { startRoll } from "../start-roll";
import type { Actions } from "../view";
import { actorActions, actorContext } from "./actor";
import { historyContext } from "./history";
import { itemActions, listsContext } from "./items";
import type { FortuneActorSheet } from "./sheets";
import { trackActions, trackContext } from "./track";

export const dataOf = ({ actor }: FortuneActorSheet) => actor.system as unknown as FortuneActorData;

/** Entries that changed nothing a player can see, such as a roll that cost nothing, stay out of the history. */
function describe(entry: Entry & Change) {
  const effects = effectsOf(entry);
  return effects.length || entry.mends.length ? effects : null;
}

export async function fortuneContext(sheet: FortuneActorSheet) {
  const data = dataOf(sheet);
  const worst = data.damage.value;
  return {
    ...(await actorContext(sheet)),
    drama: { value: data.drama.value, owed: Math.max(0, -data.tally.drama) },
    development: data.tally.development,
    condition: worst >= CRITICAL && t(worst === CRITICAL ? "SF.Status.incapacitated" : "SF.Status.complete"),
    track: trackContext(sheet, data),
    tracks: optionsOf(["default", ...TRACKS], "SF.Track", data.track),
    lists: await listsContext(sheet, data),
    history: historyContext(sheet, data, describe),
  };
}

export const fortuneActions: Actions<FortuneActorSheet> = {
  ...actorActions,
  ...itemActions,
  ...trackActions,
  rollPlain: (sheet, { shift }) => startRoll(sheet.actor, { dialog: !shift }, { opener: sheet }),
  setDrama: ({ actor }, { value }) => adjustDrama(actor, value, signOf(value) === "+"),

  async award(sheet, { fields: { amount = 1, reason } }) {
    await giveOrAsk(sheet.actor, { drama: amount, label: reason });
    sheet.unfolded.delete("award");
  },
};
