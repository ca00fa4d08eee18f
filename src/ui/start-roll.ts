import { readChoice, type ChoiceOptions } from "../actions/choice";
import { anActor, ownData } from "../actions/guards";
import { makeRoll } from "../actions/roll";
import { chosenVisibility, readVisibility, type Visibility } from "../host/audience";
import { refTo } from "../models/cards/card";
import { involuntarySpend } from "../rules/small-fortune/plan";
import { targetOf } from "./acting";
import type { RollPrompt } from "./windows/roll-dialog";

export interface RollOptions extends ChoiceOptions {
  /** False rolls at once, unless an Involuntary Feat could fire and `feats` does not settle it. */
  dialog?: boolean;
  visibility?: Visibility;
  /** Who is challenged to oppose the roll. By default, the token that the user has targeted; null for nobody. */
  against?: Actor.Implementation | null;
}

export type Circumstances = Omit<RollPrompt, "actor" | "choice" | "visibility"> & { opener?: object };

/** Every roll begins here, whether from a sheet, a card or a macro. Null if it is cancelled. */
export async function startRoll(
  actor: Actor.Implementation,
  options: RollOptions = {},
  { opener, ...circumstances }: Circumstances = {},
): Promise<ChatMessage.Stored | null> {
  const roller = ownData(actor).roller();
  const choice = readChoice(actor, options);
  choice.difficulty = Math.max(choice.difficulty, circumstances.leastDifficulty ?? 0);
  const visibility = options.visibility === undefined ? chosenVisibility() : readVisibility(options.visibility);
  const rival = options.against === undefined && !circumstances.replyTo ? targetOf(actor) : options.against;
  const prompt = { ...circumstances, actor, choice, visibility, against: rival ? refTo(anActor(rival)) : undefined };

  const unsettled = options.feats ? [] : involuntarySpend(roller);
  if (options.dialog === false && !unsettled.length) {
    prompt.check?.();
    return makeRoll(actor, choice, prompt);
  }
  choice.spend.unshift(...unsettled);
  return (await import("./windows/roll-dialog")).askRoll(prompt, opener);
}
