// Finishes what this browser began before it lost its connection. Each job is safe to repeat.
import type { Errand, Errands } from "../host/errands";
import { report } from "../host/text";
import { settleRound } from "./combat/settle";
import { finishDowntime } from "./downtime";
import { finishLevels } from "./levels";
import { finishCard } from "./post";
import { finishSession } from "./start-session";
import { finishTrait } from "./take-trait";

const FINISHERS: { [Kind in keyof Errands]: (details: Errands[Kind]) => Promise<void> } = {
  card: finishCard,
  trait: finishTrait,
  levels: finishLevels,
  round: ({ id }) => settleRound(id),
  session: finishSession,
  downtime: finishDowntime,
};

/** How many milliseconds another tab of this browser is given to see its own errand through. */
const GRACE = 1000;

export async function finishErrands(errands: readonly Errand[]): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, GRACE));
  for (const { kind, details, isLeft, strike } of errands) {
    if (isLeft()) await FINISHERS[kind](details).catch(report).then(strike);
  }
}
