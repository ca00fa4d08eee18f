import { sum } from "../../common/numbers";
import { readVisibility, VISIBILITIES } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import type { Control, View } from "../../ui/view";
import { ask, EVERY_ACTOR, watchActor, type FortuneWindow } from "../../ui/window";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { rankName } from "../rank-names";
import { rankOdds } from "../rules/rolls/odds";
import type { Choice } from "../rules/rolls/plan";
import { MAX_POOL } from "../rules/rolls/roll";
import { possibleOpponents } from "./acting";
import { choiceContext, editChoice } from "./choice-form";
import { oddsLadder, percent } from "./dice/ladder";
import { makeRoll, type RollSetup } from "./roll";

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
  template: "small-fortune/rolls/roll-dialog",

  context({ held: { actor, choice, visibility, target = null, note, heading, fixedVisibility, against, replyTo } }) {
    const form = choiceContext(actor.system as unknown as FortuneActorData, choice);
    const odds = rankOdds(Math.min(form.plan.pool, MAX_POOL), form.plan.featPoints);
    return {
      form,
      note: heading ?? note,
      fixedVisibility,
      rivals: replyTo
        ? []
        : possibleOpponents(actor, against).map(({ uuid, name }) => ({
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
      (held.against = possibleOpponents(held.actor, held.against).find(({ uuid }) => uuid === value)),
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
