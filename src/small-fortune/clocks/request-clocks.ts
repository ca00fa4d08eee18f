// Advances clocks from a request's result.
import { hashOf } from "../../common/ids";
import { t } from "../../foundry/text";
import type { CardData } from "../../ledger/card-model";
import { causeOf } from "../../ledger/rules/entries";
import type { Actions } from "../../ui/view";
import { addSteps, undoSteps } from "./actions";
import { clockAt, clockView } from "./clock-view";
import { activeSteps, visibleClocks } from "./store";

/** The topic for a change to any clock. */
export const CLOCKS = "clocks";

/** One actor's answer. `success` is null where the request names no rank to reach. */
export interface RequestResult {
  uuid: string;
  success: boolean | null;
}

/** What a result can add to a clock: a segment for each failure or each success, or else one for the whole request. */
function choicesFor(card: CardData, results: readonly RequestResult[]) {
  if (results.some(({ success }) => success === null)) return [{ kind: "Once", keys: [card.key()] }];
  const keysOf = (wanted: boolean) =>
    results.filter(({ success }) => success === wanted).map(({ uuid }) => card.key(hashOf(uuid)));
  return [
    { kind: "Failures", keys: keysOf(false) },
    { kind: "Successes", keys: keysOf(true) },
  ];
}

/** For the `sf-request-clocks` partial. Empty for a player, and until there is both an answer and a clock. */
export function requestClocksView(card: CardData, results: readonly RequestResult[]) {
  if (!game.user.isGM || !results.length) return [];
  const choices = choicesFor(card, results);
  return visibleClocks().flatMap((clock) => {
    const view = clockView(clock);
    const counted = activeSteps(clock.steps).some(([key]) => causeOf(key) === card.key());
    if (view.full && !counted) return [];
    const buttons = choices.map(({ kind, keys }) => {
      const due = keys.filter((key) => !clock.steps[key]?.amount);
      const done = counted && keys.length > 0 && !due.length;
      const label = t(`SF.Clock.${kind}`, { count: due.length || keys.length });
      return { label, done, keys: due.join(" "), off: view.full || !due.length };
    });
    return { ...view, buttons, uncounted: !counted };
  });
}

export const requestClockActions: Actions<CardData> = {
  countOnClock: (_card, control) => addSteps(clockAt(control), control.value.split(" "), 1),
  undoOnClock: (card, control) => undoSteps(clockAt(control), card.key()),
};
