// Foundry must know a tour's steps in advance, but each step finds what it points at only when it is reached.
import { SYSTEM } from "../../foundry/system";
import { STEPS } from "./tour-steps";

const TOURS = {
  player: ["skills", "traits", "feats", "drama", "damage", "terms"],
  gm: ["tools", "party", "pending", "combat", "packs"],
} as const;

export type StepId = (typeof TOURS)[keyof typeof TOURS][number];

class FortuneTour extends foundry.nue.Tour {
  #target: Element | null = null;

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    this.#target = await STEPS[this.currentStep?.id as StepId]();
  }

  /** The element itself, since a selector could match in another sheet that is open. */
  protected override _getTargetElement(): Element | null {
    return this.#target;
  }
}

export function registerTours(): void {
  for (const [id, ids] of Object.entries(TOURS)) {
    const text = (key: string) => ({ title: `SF.Tour.${key}.title`, content: `SF.Tour.${key}.text` });
    const { title, content: description } = text(id);
    const steps = ids.map((step) => ({ id: step, selector: "body", ...text(step) }));
    const config = { namespace: SYSTEM, id, title, description, steps, display: true, restricted: id === "gm" };
    game.tours.register(SYSTEM, id, new FortuneTour(config));
  }
}
