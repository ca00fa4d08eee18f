import { requireGM } from "../foundry/guards";
import { plural, t } from "../foundry/text";
import { BackgroundErrors } from "./background-errors";
import { ASSUMED } from "./checks/assumed";
import { CAMPAIGN } from "./checks/campaign";
import { CHAT } from "./checks/chat";
import { COMBAT } from "./checks/combat";
import { FIRST_EVENING } from "./checks/first-evening";
import { INTERFACE } from "./checks/interface";
import { LEDGER } from "./checks/ledger";
import { MODELLED } from "./checks/modelled";
import { screenSteps } from "./checks/screens";
import { SHEETS } from "./checks/sheets";
import { icons } from "./checks/styles";
import { TOKENS } from "./checks/tokens";
import { WINDOWS } from "./checks/windows";
import { deleteScratch } from "./delete-scratch";
import { errorText } from "./error-text";
import { Mismatch, Untestable, type Checks, type Step } from "./expect";

export const STATUSES = ["failed", "untested", "noted", "passed"] as const;

export interface Result {
  id: string;
  title: string;
  status: (typeof STATUSES)[number];
  detail: string;
}

export interface Progress {
  id: string;
  title: string;
  done: number;
  total: number;
}

/** Seconds after which the run stops waiting for a check. */
const TIMEOUT_SECONDS = 20;
/** After this many have hung the server is not answering, and the rest would take a quarter of an hour to say so. */
const MAX_TIMEOUTS = 2;

class Timeout extends Error {}

const stepsOf = (group: string, checks: Checks): Step[] =>
  Object.entries(checks).map(([id, check]) => ({ id: `${group}.${id}`, title: t(`SF.Check.Name.${id}`), check }));

const cleanUp = async () => plural("SF.Check.Deleted", await deleteScratch());

const plan = (): Step[] => [
  ...stepsOf("scratch", { leftovers: cleanUp }),
  ...stepsOf("play", {
    ...CHAT,
    ...FIRST_EVENING,
    ...LEDGER,
    ...TOKENS,
    ...COMBAT,
    ...INTERFACE,
    ...WINDOWS,
    ...SHEETS,
    ...CAMPAIGN,
  }),
  ...screenSteps(),
  ...stepsOf("play", { icons }),
  ...stepsOf("assumed", ASSUMED),
  ...stepsOf("modelled", MODELLED),
  ...stepsOf("scratch", { tidy: cleanUp }),
];

function withTimeout<Done>(work: Promise<Done>): Promise<Done> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Timeout(t("SF.Check.Late", { seconds: TIMEOUT_SECONDS }))),
      TIMEOUT_SECONDS * 1000,
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function outcomeOf(id: string, error: unknown): Pick<Result, "status" | "detail"> {
  if (error instanceof Untestable) return { status: "untested", detail: error.message };
  if (error instanceof Mismatch)
    return { status: id.startsWith("modelled.") ? "noted" : "failed", detail: error.message };
  console.warn(error);
  return { status: "failed", detail: errorText(error) };
}

let running = false;

/** Runs every check, even if others fail. */
export async function runChecks(onProgress: (progress: Progress) => void): Promise<Result[]> {
  requireGM();
  const steps = plan();
  const { viewed } = ui.combat;
  const results: Result[] = [];
  const timedOut: Promise<unknown>[] = [];
  const errors = new BackgroundErrors();
  running = true;
  for (const { id, title, check } of steps) {
    onProgress({ id, title, done: results.length, total: steps.length });
    errors.during = id;
    // If a check freezes the page there will be no report, but the console will name it.
    console.debug("System check", id);
    const serverIsSilent = timedOut.length >= MAX_TIMEOUTS && check !== cleanUp;
    const work = serverIsSilent ? Promise.reject(new Untestable(t("SF.Check.Skip.late"))) : check();
    try {
      results.push({ id, title, status: "passed", detail: (await withTimeout(work)) ?? "" });
    } catch (error) {
      if (error instanceof Timeout) timedOut.push(work);
      results.push({ id, title, ...outcomeOf(id, error) });
    }
  }
  running = false;
  const detail = errors.finish();
  results.push({ id: "page.errors", title: t("SF.Check.Name.errors"), status: detail ? "failed" : "passed", detail });
  // A check that timed out may still finish, and create more scratch documents.
  for (const work of timedOut) work.finally(() => running || deleteScratch()).catch(console.warn);
  // The tracker chooses an encounter afresh whenever one is made or deleted.
  if (viewed?.id && game.combats.has(viewed.id)) void ui.combat.render({ combat: viewed } as object);
  return results;
}
