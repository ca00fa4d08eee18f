import * as fortunesDie from "./fortunes-die/api";
import { D20Roll } from "./fortunes-die/rolls/d20-roll";
import { report } from "./foundry/text";
import * as ledger from "./ledger/api";
import * as rules from "./rules";
import * as campaign from "./small-fortune/campaign/api";
import * as clocks from "./small-fortune/clocks/api";
import * as combat from "./small-fortune/combat/api";
import * as contests from "./small-fortune/contests/api";
import * as damage from "./small-fortune/damage/api";
import * as drama from "./small-fortune/drama/api";
import * as gmTable from "./small-fortune/gm-table/api";
import * as items from "./small-fortune/items/api";
import * as requests from "./small-fortune/requests/api";
import * as rolls from "./small-fortune/rolls/api";
import { FortuneRoll } from "./small-fortune/rolls/dice/fortune-roll";
import * as sessions from "./small-fortune/sessions/api";
import * as statBlocks from "./small-fortune/stat-blocks/api";

/** Everything that a feature's api.ts exports is public. Each function reaches the same action as its button. */
const FUNCTIONS = {
  ...campaign,
  ...clocks,
  ...combat,
  ...contests,
  ...damage,
  ...drama,
  ...gmTable,
  ...items,
  ...requests,
  ...rolls,
  ...sessions,
  ...statBlocks,
  ...ledger,
  ...fortunesDie,
};

/** Wraps a function so that it returns a promise, and shows why it failed before it rejects. */
const reportingErrors =
  (action: (...args: never) => unknown) =>
  async (...args: unknown[]) => {
    try {
      return await action(...(args as never));
    } catch (error) {
      report(error);
      throw error;
    }
  };

/** `game.fortune`. */
export const api = {
  ...Object.fromEntries(Object.entries(FUNCTIONS).map(([name, action]) => [name, reportingErrors(action)])),
  rules,
  FortuneRoll,
  D20Roll,
};
