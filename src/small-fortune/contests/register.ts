import { registerPartials } from "../../ui/templates";

/** Rolls that oppose each other. */
export function registerContests(): void {
  registerPartials("small-fortune/contests", ["contest"]);
}
