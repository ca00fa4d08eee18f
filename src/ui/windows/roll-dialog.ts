import { ownData } from "../../actions/guards";
import { makeRoll, type RollSetup } from "../../actions/roll";
import { readVisibility, VISIBILITIES } from "../../host/audience";
import { rankName, t } from "../../host/text";
import type { FortuneActorData } from "../../models/actors/fortune-actor";
import { sum } from "../../rules/numbers";
import { rankOdds } from "../../rules/small-fortune/odds";
import type { Choice } from "../../rules/small-fortune/plan";
import { MAX_POOL } from "../../rules/small-fortune/roll";
import { rivalsOf } from "../acting";
import { choiceContext, editChoice } from "../choice-form";
import { oddsLadder, percent } from "../ladder";
import { optionsOf } from "../options";
import type { Control, View } from "../view";
import { ask, EVERY_ACTOR, watchActor, type FortuneWindow } from "./window";

export interface RollPrompt extends RollSetup {
  actor: Actor.Implementation;
  choice: Choice;
  /** Shown in the dialog in place of the note, and not on the card. */
  heading?: string;
  /** The GM has set the visibility. */
  fixedVisibility?: boolean;
  /** The GM's difficulty, which the roller may add to but not lower. */
  leastDifficulty?: number;
  /** Refuses if the roll should no longer be made. */
  check?: () => void;
}

type Dialog = FortuneWindow<RollPrompt, ChatMessage.Stored | null>;

function edit({ held: { actor, choice, leastDifficulty = 0 } }: Dialog, control: Control): void {
  editChoice(ownData(actor), choice, control);
  choice.difficulty = Math.max(choice.difficulty, leastDifficulty);
}

const view: View<Dialog> = {
  template: "windows/roll",

  context({ held: { actor, choice, visibility, target = null, note, heading, fixedVisibility, against, replyTo } }) {
    const form = choiceContext(actor.system as unknown as FortuneActorData, choice);
    const odds = rankOdds(Math.min(form.plan.pool, MAX_POOL), form.plan.featPoints);
    return {
      form,
      note: heading ?? note,
      fixedVisibility,
      rivals: replyTo
        ? []
        : rivalsOf(actor, against).map(({ uuid, name }) => ({
            value: uuid,
            label: t("SF.Contest.Against", { name }),
            selected: uuid === against?.uuid,
          })),
      ladder: oddsLadder(odds, target),
      success:
        target !== null &&
        t("SF.Roll.TargetOdds", { rank: rankName(target), chance: percent(sum(odds.slice(target))) }),
      visibilities: optionsOf(VISIBILITIES, "SF.Visibility", visibility),
    };
  },

  actions: {
    edit,
    visibility: ({ held }, { value }) => (held.visibility = readVisibility(value)),
    against: ({ held }, { value }) =>
      (held.against = rivalsOf(held.actor, held.against).find(({ uuid }) => uuid === value)),
    // A refused roll leaves the dialog open, with every choice as it was.
    roll: (dialog) =>
      dialog.finish(() => {
        const { held } = dialog;
        held.check?.();
        return makeRoll(held.actor, structuredClone(held.choice), held);
      }),
  },
};

export const askRoll = (prompt: RollPrompt, opener?: object): Promise<ChatMessage.Stored | null> =>
  ask({
    title: t("SF.Roll.Title", { name: prompt.actor.name }),
    icon: "fa-solid fa-dice",
    width: 620,
    view,
    state: prompt,
    watch: { ...watchActor(prompt.actor), ...EVERY_ACTOR },
    opener,
  });
