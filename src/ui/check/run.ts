import { requireGM } from "../../actions/guards";
import { counted, t } from "../../host/text";
import { BY_HAND, EITHER_WAY, NEEDED } from "./assumptions";
import { PLAY } from "./play";
import { sweep } from "./scratch";
import { screenChecks } from "./screens";
import { causeOf, type Check, type Checks } from "./verdict";

export const STATUSES = ["failed", "passed", "noted", "untested"] as const;

export interface Result {
  title: string;
  status: (typeof STATUSES)[number];
  detail: string;
}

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
    ...as("passed", [...titled({ leftovers: tidy, ...PLAY }), ...screenChecks(), ...titled(NEEDED)]),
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
