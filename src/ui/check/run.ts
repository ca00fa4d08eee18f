import { requireGM } from "../../actions/guards";
import { counted, t } from "../../host/text";
import { EITHER_WAY, NEEDED } from "./assumptions";
import { INTERFACE } from "./interface";
import { PLAY } from "./play";
import { sweep } from "./scratch";
import { screenChecks } from "./screens";
import { causeOf, Untestable, type Check, type Checks } from "./verdict";

export const STATUSES = ["failed", "passed", "noted", "untested"] as const;

export interface Result {
  title: string;
  status: (typeof STATUSES)[number];
  detail: string;
}

/** These take a second person, a reload or a pair of eyes. The text `SF.Check.How.<id>` says how to try each. */
const BY_HAND = ["player", "reveal", "reload", "twoGMs", "canvas", "hotbar", "tour", "print", "diceSoNice"];

/** Seconds after which a check that hangs is left behind. */
const PATIENCE = 20;

const titleOf = (id: string): string => t(`SF.Check.Name.${id}`);
const titled = (checks: Checks) => Object.entries(checks).map(([id, check]): [string, Check] => [titleOf(id), check]);

async function attempt(title: string, check: Check, status: Result["status"]): Promise<Result> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(t("SF.Check.Late", { seconds: PATIENCE }))), PATIENCE * 1000);
  });
  try {
    return { title, status, detail: (await Promise.race([check(), late])) ?? "" };
  } catch (error) {
    if (error instanceof Untestable) return { title, status: "untested", detail: error.message };
    console.warn(error);
    return { title, status: "failed", detail: causeOf(error) };
  } finally {
    clearTimeout(timer);
  }
}

/** Runs every check, whatever becomes of the others. */
export async function runChecks(onProgress: (done: number, total: number) => void): Promise<Result[]> {
  requireGM();
  const tidy = async () => counted("SF.Check.Deleted", await sweep());
  const as = (status: Result["status"], checks: [string, Check][]) => checks.map((one) => [...one, status] as const);
  const plan = [
    ...as("passed", [
      ...titled({ leftovers: tidy, ...PLAY }),
      ...screenChecks(),
      ...titled({ ...NEEDED, ...INTERFACE }),
    ]),
    ...as("noted", titled(EITHER_WAY)),
    ...as("passed", titled({ tidy })),
  ];
  const results: Result[] = [];
  for (const step of plan) {
    onProgress(results.length, plan.length);
    results.push(await attempt(...step));
  }
  const untested = (id: string): Result => ({
    title: titleOf(id),
    status: "untested",
    detail: t(`SF.Check.How.${id}`),
  });
  return [...results, ...BY_HAND.map(untested)];
}
