import { refuse } from "../foundry/text";

/** Waits for the `import()` of a rare tool. A browser remembers a failed one, so the notice says to reload. */
export const onDemand = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch((error: unknown) => {
    console.warn(error);
    return refuse("SF.Refusal.NotLoaded");
  });
