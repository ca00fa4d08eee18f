import { tellOfAbsentGM } from "./absent-gm";

/** The GM's table, and the notice that no GM is online. */
export function registerGMTable(): void {
  tellOfAbsentGM();
}
