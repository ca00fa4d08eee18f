import { refTo } from "../../foundry/actors";
import { chosenVisibility, readVisibility, type Visibility } from "../../foundry/audience";
import { anActor } from "../../foundry/guards";
import { ownData } from "../actors/actor-model";
import { involuntarySpend } from "../rules/rolls/plan";
import { targetOf } from "./acting";
import { readChoice, type ChoiceOptions } from "./choice";
import { makeRoll } from "./roll";
import { askRoll, type RollPrompt } from "./roll-dialog";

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
  return askRoll(prompt, opener);
}
