import { requireGM } from "../foundry/guards";
import { plural, t } from "../foundry/text";
import { ASSUMED } from "./checks/assumed";
import { CHAT } from "./checks/chat";
import { DOCUMENTS } from "./checks/documents";
import { FIRST_EVENING } from "./checks/first-evening";
import { INTERFACE } from "./checks/interface";
import { icons } from "./checks/looks";
import { MODELLED } from "./checks/modelled";
import { PLAY } from "./checks/play";
import { screenSteps } from "./checks/screens";
import { errorText } from "./error-text";
import { deleteScratch } from "./sweep";
import { Mismatch, Untestable, type Checks, type Step } from "./verdict";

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

/** Seconds after which a check that hangs is left behind. */
const PATIENCE = 20;
/** After this many have hung the server is not answering, and the rest would take a quarter of an hour to say so. */
const MOST_LATE = 2;

class Late extends Error {}

const stepsOf = (group: string, checks: Checks): Step[] =>
  Object.entries(checks).map(([id, check]) => ({ id: `${group}.${id}`, title: t(`SF.Check.Name.${id}`), check }));

const tidy = async () => plural("SF.Check.Deleted", await deleteScratch());

const plan = (): Step[] => [
  ...stepsOf("scratch", { leftovers: tidy }),
  ...stepsOf("play", { ...CHAT, ...FIRST_EVENING, ...PLAY, ...DOCUMENTS, ...INTERFACE }),
  ...screenSteps(),
  ...stepsOf("play", { icons }),
  ...stepsOf("assumed", ASSUMED),
  ...stepsOf("modelled", MODELLED),
  ...stepsOf("scratch", { tidy }),
];

function inTime<Done>(work: Promise<Done>): Promise<Done> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Late(t("SF.Check.Late", { seconds: PATIENCE }))), PATIENCE * 1000);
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

/** Runs every check, whatever becomes of the others. */
export async function runChecks(onProgress: (progress: Progress) => void): Promise<Result[]> {
  requireGM();
  const [steps, { viewed }] = [plan(), ui.combat];
  const results: Result[] = [];
  const late: Promise<unknown>[] = [];
  running = true;
  for (const { id, title, check } of steps) {
    onProgress({ id, title, done: results.length, total: steps.length });
    // If a check freezes the page there will be no report, but the console will name it.
    console.debug("System check", id);
    const givenUp = late.length >= MOST_LATE && check !== tidy;
    const work = givenUp ? Promise.reject(new Untestable(t("SF.Check.Skip.late"))) : check();
    try {
      results.push({ id, title, status: "passed", detail: (await inTime(work)) ?? "" });
    } catch (error) {
      if (error instanceof Late) late.push(work);
      results.push({ id, title, ...outcomeOf(id, error) });
    }
  }
  running = false;
  // One that was left behind may yet go on, and make more.
  for (const work of late) work.finally(() => running || deleteScratch()).catch(console.warn);
  // The tracker chooses an encounter afresh whenever one is made or deleted.
  if (viewed?.id && game.combats.has(viewed.id)) void ui.combat.render({ combat: viewed } as object);
  return results;
}
