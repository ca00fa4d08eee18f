import { signed, sum } from "../../common/numbers";
import { refTo, type ActorRef } from "../../foundry/actors";
import { readVisibility, VISIBILITIES } from "../../foundry/audience";
import { report, t } from "../../foundry/text";
import { matching, SHORT_LIST } from "../../requests/search";
import { handlers, part } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import type { Actions } from "../../ui/view";
import { EVERY_ACTOR, FortuneDialog, watchActor } from "../../ui/window";
import { fortuneData, ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { rankName } from "../rank-names";
import { rankOdds } from "../rules/rolls/odds";
import { planRoll, type Choice } from "../rules/rolls/plan";
import { MAX_POOL } from "../rules/rolls/roll";
import { possibleOpponents } from "./acting";
import { choiceContext, editChoice } from "./choice-form";
import { oddsLadder, percent } from "./dice/ladder";
import { involuntaryAnswers, tickInvoluntary } from "./involuntary";
import { editBonus, helpCounts, modifiersOf, type Bonus } from "./modifiers";
import { makeRoll, type RollSetup } from "./roll";
import { sceneModifiers } from "./scene-conditions";

export interface RollPrompt extends RollSetup {
  actor: Actor.Implementation;
  choice: Choice;
  bonus: Bonus;
  helpers: ActorRef[];
  ignored: string[];
  /** The ids of the Feats that were chosen for this roll, and so stay as they are when the Skill changes. */
  settled: string[];
  /** Shown in the dialog in place of the note, and not on the card. */
  heading?: string;
  /** The GM has set the visibility. */
  fixedVisibility?: boolean;
  /** What has been typed to find an opponent. */
  search?: string;
}

/** The rest of the party, and anyone else who already helps. */
function possibleHelpers({ actor, helpers, offeredHelp }: RollPrompt) {
  const offered = offeredHelp?.() ?? [];
  const party = actor.hasPlayerOwner || actor.type === "character" ? playerCharacters().map(refTo) : [];
  const all = new Map([...party, ...offered, ...helpers].map((helper) => [helper.uuid, helper]));
  all.delete(actor.uuid);
  const isAmong = (refs: ActorRef[], uuid: string) => refs.some((ref) => ref.uuid === uuid);
  return [...all.values()].map(({ uuid, name }) => ({
    uuid,
    name,
    offered: isAmong(offered, uuid),
    helps: isAmong([...offered, ...helpers], uuid),
  }));
}

async function roll({ draft }: RollDialog): Promise<ChatMessage.Stored | null> {
  const { actor, choice } = draft;
  const data = ownData(actor);
  const answers = involuntaryAnswers(data, choice, planRoll(data.roller(), choice));
  const message = await makeRoll(actor, structuredClone(choice), draft);
  // The roll is made, so a failure here must not leave the dialog open for another.
  if (message && answers.length) await actor.updateEmbeddedDocuments("Item", answers).catch(report);
  return message;
}

const actions: Actions<RollDialog> = {
  edit({ draft: { actor, choice, settled } }, control) {
    editChoice(ownData(actor), choice, control);
    if (control.data.part === "points") settled.push(control.data.id ?? "");
    if (control.data.part === "skill") tickInvoluntary(ownData(actor), choice, settled);
  },
  bonus: ({ draft }, control) => editBonus(draft.bonus, control),
  helper({ draft }, { value, checked }) {
    const isNamed = ({ uuid }: ActorRef) => (uuid === value ? checked : draft.helpers.some((one) => one.uuid === uuid));
    draft.helpers = possibleHelpers(draft).filter(isNamed);
  },
  condition: ({ draft }, { value, checked }) =>
    (draft.ignored = [...draft.ignored.filter((name) => name !== value), ...(checked ? [] : [value])]),
  visibility: ({ draft }, { value }) => (draft.visibility = readVisibility(value)),
  against: ({ draft }, { value }) =>
    (draft.against = possibleOpponents(draft.actor, draft.against).find(({ uuid }) => uuid === value)),
  search({ draft }, { value }) {
    draft.search = value;
    if (value) draft.against = matching(possibleOpponents(draft.actor, draft.against), value)[0];
  },
  // A refused roll leaves the dialog open, with every choice as it was.
  roll: (dialog) => dialog.finish(() => roll(dialog)),
};

function opponentsView({ actor, against, replyTo, search = "" }: RollPrompt) {
  const all = replyTo ? [] : possibleOpponents(actor, against);
  const options = matching(all, search).map(({ uuid, name }) => ({
    value: uuid,
    label: t("SF.Contest.Against", { name }),
    selected: uuid === against?.uuid,
  }));
  return all.length > 0 && { options, search: all.length > SHORT_LIST && { text: search } };
}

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
    const { draft } = this;
    const { actor, choice, visibility, target = null, bonus } = draft;
    const data = fortuneData(actor) ?? ownData(actor);
    const form = choiceContext(data, choice, "", data.roller(), modifiersOf(draft));
    const odds = rankOdds(Math.min(form.plan.pool, MAX_POOL), form.plan.featPoints);
    const helpers = helpCounts() ? possibleHelpers(draft) : [];
    return {
      form,
      note: draft.heading ?? draft.note,
      fixedVisibility: draft.fixedVisibility,
      conditions: sceneModifiers().map(({ name, dice }) => ({
        name,
        dice: signed(dice),
        applies: !draft.ignored.includes(name),
      })),
      bonus,
      helpers,
      hasExtras: bonus.dice > 0 || helpers.some(({ helps }) => helps),
      opponents: opponentsView(draft),
      ladder: oddsLadder(odds, target),
      success:
        target !== null &&
        t("SF.Roll.TargetOdds", { rank: rankName(target), chance: percent(sum(odds.slice(target))) }),
      // Whoever made the private roll that this one opposes sees it too.
      visibilities:
        draft.audience?.blind === false
          ? [{ label: t("SF.Roll.SameReaders") }]
          : optionsOf(VISIBILITIES, "SF.Visibility", visibility),
    };
  }
}

export const askRoll = (prompt: RollPrompt, opener?: object): Promise<ChatMessage.Stored | null> =>
  new RollDialog(prompt).ask(opener);
