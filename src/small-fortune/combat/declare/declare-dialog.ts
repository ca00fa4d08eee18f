// One window for all of a fighter's engagements, with a tab for each opponent.
import { plural, refuse, t } from "../../../foundry/text";
import { handlers, part } from "../../../ui/application";
import type { Actions } from "../../../ui/view";
import { FortuneDialog, watchActor } from "../../../ui/window";
import { choiceContext, editChoice } from "../../rolls/choice-form";
import { oddsLadder } from "../../rolls/dice/ladder";
import { liftText, workingView } from "../../rolls/dice/throw-view";
import { involuntaryAnswers, involuntaryFeats, tickInvoluntary } from "../../rolls/involuntary";
import { afterPaying } from "../../rules/combat/engagement";
import { burnOf, mayBurn } from "../../rules/combat/exchange";
import { planRoll } from "../../rules/rolls/plan";
import type { Fighter } from "../fighter";
import { burnGrid, oddsOf, oddsView } from "./burn-view";
import { currentStance, lastBurn, type Intent } from "./declarations";
import { declare, undeclared } from "./declare";
import { boardOf, sideAgainst } from "../engage";
import { advantageCode, advantageText } from "../words";

interface Draft {
  combatant: Combatant.Implementation;
  /** By opponent. */
  intents: Record<string, Intent | undefined>;
  /** The opponent whose tab is open. */
  foe?: string;
  /** Whether the person has asked for last time's burns. */
  again?: boolean;
  /** The opponents whose tabs have been changed. */
  edited: Set<string>;
  /** By opponent, the ids of the Feats that were chosen by hand, and so stay as they are when the Skill changes. */
  settled: Record<string, string[] | undefined>;
}

/** The engagements as they stand now, each paid for from what the ones before it leave. */
function engagements(draft: Draft) {
  const combat = game.combats.get(draft.combatant.parent?.id ?? "");
  const fighter = combat && boardOf(combat).fighters.get(draft.combatant.id ?? "");
  if (!fighter?.combatant.isOwner) return null;
  const { open, roller: all } = undeclared(fighter, draft.foe);
  // Stuff and a fighter with no actor have only a burn to choose.
  const data = fighter.stuff ? null : fighter.data;
  let left = all;
  const tabs = open.map(({ side, choice, burn }) => {
    const declared = currentStance(side);
    const earlier = declared ?? { choice, burn: draft.again ? lastBurn(side) : burn };
    const intent = (draft.intents[side.foe.id] ??= structuredClone({ choice: earlier.choice, burn: earlier.burn }));
    if (data && (!declared || draft.edited.size))
      tickInvoluntary(data, intent.choice, draft.settled[side.foe.id] ?? [], left);
    if (!mayBurn(burnOf(intent.burn), side.advantage)) intent.burn = "";
    const roller = left;
    const plan = planRoll(left, intent.choice, side.modifiers);
    left = afterPaying(left, plan);
    return { side, intent, roller, plan };
  });
  const shown = tabs.find(({ side }) => side.foe.id === draft.foe) ?? tabs[0];
  return shown ? { fighter, data, tabs, shown, drama: { have: all.drama, left: left.drama } } : null;
}

const current = (draft: Draft) =>
  engagements(draft) ?? refuse("SF.Combat.NothingToDeclare", { name: draft.combatant.name ?? "" });

const actions: Actions<DeclareDialog> = {
  against: ({ draft }, { value }) => (draft.foe = value),
  burn: ({ draft }, { value }) => (current(draft).shown.intent.burn = value),
  edit({ draft }, control) {
    const { fighter, data, tabs, shown } = current(draft);
    if (data) editChoice(data, shown.intent.choice, control);
    draft.edited.add(shown.side.foe.id);
    // Against a new opponent the same Skill and Traits are the likeliest, until that tab is changed itself.
    for (const { side, intent } of tabs) {
      if (draft.edited.has(side.foe.id) || fighter.stances[side.foe.id]?.bout != null) continue;
      intent.choice = { ...shown.intent.choice, spend: intent.choice.spend };
    }
    if (!data || control.data.part !== "points") return;
    // An Involuntary Feat that does not apply to a Skill does not apply against anyone.
    const { id = "" } = control.data;
    const { skill } = shown.intent.choice;
    const isRuledOut = !control.value && involuntaryFeats(data, skill).some(({ claim }) => claim.item === id);
    for (const { side, intent } of isRuledOut ? tabs.filter((tab) => tab.intent.choice.skill === skill) : [shown]) {
      editChoice(data, intent.choice, control);
      (draft.settled[side.foe.id] ??= []).push(id);
    }
  },
  ready: (dialog) =>
    dialog.finish(async () => {
      const { fighter, data, tabs, shown } = current(dialog.draft);
      await declare(
        fighter,
        Object.fromEntries(tabs.map(({ side, intent }) => [side.foe.id, structuredClone(intent)])),
      );
      const answers = data ? involuntaryAnswers(data, shown.intent.choice, shown.plan) : [];
      if (answers.length) await data?.parent.updateEmbeddedDocuments("Item", answers);
    }),
};

class DeclareDialog extends FortuneDialog<unknown> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-shield-halved" },
    position: { width: 1000 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/combat/declare-dialog") };

  constructor(readonly draft: Draft) {
    super({ id: `small-fortune-declare-${draft.combatant.id}` });
  }

  override get title(): string {
    return t("SF.Combat.DeclareTitle", { name: this.draft.combatant.name ?? "" });
  }

  protected override get watched() {
    const { actor } = this.draft.combatant;
    const fight = ["updateCombat", "deleteCombat", "updateCombatant", "deleteCombatant"];
    return { ...(actor && watchActor(actor)), ...Object.fromEntries(fight.map((hook) => [hook, Boolean])) };
  }

  protected override async _prepareContext() {
    const now = engagements(this.draft);
    if (!now) return { over: t("SF.Combat.NothingToDeclare", { name: this.draft.combatant.name ?? "" }) };
    const { fighter, data, tabs, shown, drama } = now;
    const { side, intent, roller, plan } = shown;
    const opposing = sideAgainst(side.foe, fighter);
    const odds = oddsView(side, opposing, plan, intent.burn);
    const problem = tabs.find((tab) => tab.plan.problem)?.plan.problem;
    return {
      tabs: tabs.map(({ side: { foe } }) => ({
        id: foe.id,
        name: foe.name,
        open: foe === side.foe,
      })),
      state: advantageText(side.advantage, fighter.name, side.foe.name),
      ladderHint: t(`SF.${fighter.inContest ? "Setback" : "Combat"}.Ladder.${advantageCode(side.advantage)}`),
      defenseOnly: side.defenseOnly,
      scope: side.foe.id,
      form: data && choiceContext(data, intent.choice, side.foe.id, roller, side.modifiers),
      // The cost is given once, for all opponents together.
      pool: { pool: plural("SF.Count.dice", plan.pool), lift: liftText(plan), working: workingView(plan.working) },
      burns: burnGrid(side, opposing, intent.burn),
      odds,
      ladder: !odds && oddsLadder(oddsOf(plan)),
      cost: drama.left < drama.have && t("SF.Roll.Cost", { need: drama.have - drama.left, have: drama.have }),
      problem: problem && t(`SF.Problem.${problem.code}`, problem),
      submit: fighter.player ? t(tabs.length > 1 ? "SF.Combat.ReadyAll" : "SF.Combat.Ready") : t("SF.Combat.Set"),
    };
  }
}

export async function askDeclaration(
  { combatant }: Fighter,
  opener: object,
  { foe, again }: Pick<Draft, "foe" | "again">,
): Promise<void> {
  const window = await new DeclareDialog({ combatant, intents: {}, foe, again, edited: new Set(), settled: {} }).open(
    opener,
  );
  if (!foe || window.draft.foe === foe) return;
  window.draft.foe = foe;
  await window.render();
}
