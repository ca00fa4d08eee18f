// What every part of the interface shares: the client's environment, and its way with labels and stray errors.
import { env } from "../core/env.js";

export { env };

export const isV14 = () => env.core >= 14;

/** Runs a handler that nobody awaits. Foundry would log its error to the console; here it is a fault. */
export async function unawaited(handler) {
  try {
    await handler();
  } catch (error) {
    env.fault(error);
  }
}

/** Foundry passes labels through `localize`, which leaves plain words alone. */
export const label = (text) => (text ? game.i18n.localize(text) : "");
