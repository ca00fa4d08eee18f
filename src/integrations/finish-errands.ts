// Finishes what this browser began before it lost its connection. Each job is safe to repeat.
import { report } from "../foundry/text";
import type { Errand, Errands } from "../ledger/errands";
import { finishCard } from "../ledger/post";
import { settleRound } from "../small-fortune/combat/rounds/settle";
import { finishLevels } from "../small-fortune/development/levels";
import { finishTrait } from "../small-fortune/development/take-trait";
import { finishDowntime } from "../small-fortune/sessions/downtime";
import { finishSession } from "../small-fortune/sessions/start-session";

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
