// For the writes that finish or take back something half done, where giving up would leave the world askew.
import { Refusal, refuse } from "./text";

const TRIES = 3;

/** Tries a write again if it fails. If it keeps failing, the person is told where to put things right. */
export async function retry<T>(write: () => Promise<T>, tries = TRIES): Promise<T> {
  try {
    return await write();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return tries > 1 ? retry(write, tries - 1) : refuse("SF.Refusal.HalfDone");
  }
}

/** Sends writes in one breath, so that a lost connection cannot part them. Once any has gone through, all must. */
export async function writeAll(writes: readonly (() => Promise<unknown>)[]): Promise<void> {
  const results = await Promise.allSettled(writes.map((write) => write()));
  const failures = results.filter((result) => result.status === "rejected");
  if (failures[0] && failures.length === writes.length) throw failures[0].reason;
  await Promise.all(writes.filter((_write, index) => results[index]?.status === "rejected").map((one) => retry(one)));
}
