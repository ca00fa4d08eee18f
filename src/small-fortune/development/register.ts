import { registerPartials } from "../../ui/templates";

/** Character creation and development. */
export function registerDevelopment(): void {
  registerPartials("small-fortune/development", ["advance", "creation", "development", "points"]);
}
