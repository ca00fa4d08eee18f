import { refTo } from "../../foundry/actors";
import { chosenVisibility, readVisibility, type Visibility } from "../../foundry/audience";
import { anActor } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { ownData } from "../actors/actor-model";
import { actsAlone, planRoll } from "../rules/rolls/plan";
import { targetOf } from "./acting";
import { readChoice, type ChoiceOptions } from "./choice";
import { involuntaryFeats, tickInvoluntary } from "./involuntary";
import { readBonus } from "./modifiers";
import { makeRoll } from "./roll";
import { askRoll, type RollPrompt } from "./roll-dialog";

export interface RollOptions extends ChoiceOptions {
  /** False rolls at once, unless an Involuntary Feat has yet to be asked about and `feats` does not settle it. */
  dialog?: boolean;
  visibility?: Visibility;
  /** Who is challenged to oppose the roll. By default, the token that the user has targeted; null for nobody. */
  against?: Actor.Implementation | null;
  bonus?: unknown;
  helpers?: Actor.Implementation | Actor.Implementation[];
}

export type Circumstances = Partial<Omit<RollPrompt, "actor" | "choice" | "visibility">> & {
  opener?: object;
  /** The Feats given are not all of them: Involuntary ones still join. */
  addsInvoluntary?: boolean;
};

/** Every roll begins here, whether from a sheet, a card or a macro. Null if it is cancelled. */
export async function startRoll(
  actor: Actor.Implementation,
  options: RollOptions = {},
  { opener, addsInvoluntary = !options.feats, ...circumstances }: Circumstances = {},
): Promise<ChatMessage.Stored | null> {
  const data = ownData(actor);
  const choice = readChoice(actor, options);
  const rival = options.against === undefined && !circumstances.replyTo ? targetOf(actor) : options.against;
  const helpers = [options.helpers ?? []].flat().map((helper) => refTo(anActor(helper)));
  if (helpers.some(({ uuid }) => uuid === actor.uuid)) refuse("SF.Refusal.OwnHelper", { name: actor.name });
  const prompt: RollPrompt = {
    ...circumstances,
    actor,
    choice,
    visibility: options.visibility === undefined ? chosenVisibility() : readVisibility(options.visibility),
    against: rival ? refTo(anActor(rival)) : undefined,
    bonus: readBonus(options.bonus ?? 0),
    helpers,
    ignored: [],
    settled: addsInvoluntary ? choice.spend.map(({ item }) => item) : [...actor.items.keys()],
  };

  tickInvoluntary(data, choice, prompt.settled);
  const mustAsk =
    !actsAlone(planRoll(data.roller(), choice)) &&
    involuntaryFeats(data, choice.skill).some(
      ({ claim, applies }) => applies === undefined && !prompt.settled.includes(claim.item),
    );
  return options.dialog === false && !mustAsk ? makeRoll(actor, choice, prompt) : askRoll(prompt, opener);
}
