import { sum } from "../../common/numbers";
import { readVisibility, VISIBILITIES } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import type { Actions, Control } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog, watchActor } from "../../ui/window";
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

function edit({ draft: { actor, choice, leastDifficulty = 0 } }: RollDialog, control: Control): void {
  editChoice(ownData(actor), choice, control);
  choice.difficulty = Math.max(choice.difficulty, leastDifficulty);
}

const actions: Actions<RollDialog> = {
  edit,
  visibility: ({ draft }, { value }) => (draft.visibility = readVisibility(value)),
  against: ({ draft }, { value }) =>
    (draft.against = possibleOpponents(draft.actor, draft.against).find(({ uuid }) => uuid === value)),
  // A refused roll leaves the dialog open, with every choice as it was.
  roll: (dialog) =>
    dialog.finish(() => {
      const { draft } = dialog;
      draft.check?.();
      return makeRoll(draft.actor, structuredClone(draft.choice), draft);
    }),
};

class RollDialog extends FortuneDialog<ChatMessage.Stored | null> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-dice" },
    position: { width: 620 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/rolls/roll-dialog") };

  constructor(readonly draft: RollPrompt) {
    super();
  }

  override get title(): string {
    return t("SF.Roll.Title", { name: this.draft.actor.name });
  }

  protected override get watched() {
    return { ...watchActor(this.draft.actor), ...EVERY_ACTOR };
  }

  protected override async _prepareContext() {
    const { actor, choice, visibility, target = null, note, heading, fixedVisibility, against, replyTo } = this.draft;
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
  }
}

export const askRoll = (prompt: RollPrompt, opener?: object): Promise<ChatMessage.Stored | null> =>
  new RollDialog(prompt).ask(opener);
