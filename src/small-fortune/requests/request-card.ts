import { signed } from "../../common/numbers";
import { actorAt } from "../../foundry/actors";
import { updateModel } from "../../foundry/documents/data-model";
import { requireGM } from "../../foundry/guards";
import { t } from "../../foundry/text";
import type { RequestCardView } from "../../requests/register";
import type { RequestKind, Row } from "../../requests/request-view";
import { fortuneData } from "../actors/actor-model";
import { CLOCKS, requestClockActions, requestClocksView } from "../clocks/request-clocks";
import { dealHitActions } from "../contests/aftermath";
import { verdict } from "../contests/contest-view";
import { rankName } from "../rank-names";
import { fortuneView } from "../rolls/dice/throw-view";
import { bonusText } from "../rolls/modifiers";
import { rollAt } from "../rules/record/rolls";
import { answerRequest } from "./answer-request";
import { copyAsLink } from "./challenge-link";
import { helpButton, helpersOf, toggleHelp } from "./help";
import type { RequestCard } from "./request-card-model";

const rollOf = (actor: Actor.Implementation | null, key: string) => rollAt(fortuneData(actor)?.ledger ?? {}, key);

const difficultyText = (difficulty = 0) => (difficulty ? t("SF.Request.Difficulty", { difficulty }) : "");

/** The difficulty of all who are shown to players, if they have the same. */
function commonDifficulty({ asked }: RequestCard): number | undefined {
  const difficulties = new Set(asked.filter(({ hidden }) => !hidden).map(({ difficulty }) => difficulty));
  return difficulties.size === 1 ? [...difficulties][0] : undefined;
}

export const requestKind: RequestKind<RequestCard> = {
  heading: (card) => ({
    kind: t(card.contest || card.opposes ? "SF.Field.contest" : "TYPES.ChatMessage.request"),
    title: card.note || card.skill || t("SF.Request.Plain"),
    terms: [
      card.note && card.skill,
      difficultyText(commonDifficulty(card)),
      bonusText(card.bonus),
      card.target === null ? "" : t("SF.Request.Needs", { rank: rankName(card.target) }),
    ],
  }),

  result({ target }, actor, key) {
    const roll = rollOf(actor, key);
    if (!roll) return null;
    const { text, icon } = fortuneView(roll.fortune);
    const tone = roll.fortune > 0 ? "good" : "bad";
    return {
      text: rankName(roll.rank),
      success: target === null ? null : roll.rank >= target,
      detail: roll.fortune ? { text: `${text} ${signed(roll.fortune)}`, icon, tone } : undefined,
    };
  },

  roll: (card, actor, dialog) => answerRequest(card, actor, { dialog }),
};

/** The answers that the user may see. */
const seenAnswers = (rows: readonly Row[]) =>
  rows.flatMap(({ uuid, name, result, answerKey }) => {
    const roll = result && rollOf(actorAt(uuid), answerKey);
    return roll ? [{ ...roll, uuid, name, key: answerKey }] : [];
  });

type Answer = ReturnType<typeof seenAnswers>[number];

/** A player reads an outcome once someone has reached it, and never on a blind request, unless the GM shows them all. */
function outcomesView({ outcomes, fortune, show, visibility }: RequestCard, answers: readonly Answer[]) {
  const reached = (answer: Answer) => outcomes.findLast(({ rank }) => rank <= answer.rank)?.rank;
  const line = (when: string, label: string, reaches: (answer: Answer) => boolean) => {
    const who = answers.filter(reaches).map(({ name }) => name);
    return { when, label, who: who.join(", "), secret: !show && (!who.length || visibility === "blind") };
  };
  return [
    ...outcomes
      .toSorted((a, b) => b.rank - a.rank)
      .map(({ rank, label }) => line(rankName(rank), label, (answer) => reached(answer) === rank)),
    line(t("SF.Fortune.good"), fortune.good, (answer) => answer.fortune > 0),
    line(t("SF.Fortune.bad"), fortune.bad, (answer) => answer.fortune < 0),
  ].filter(({ label, secret }) => label && (!secret || game.user.isGM));
}

export const requestCardView: RequestCardView<RequestCard> = {
  template: "small-fortune/requests/request-card",

  context(card, { rows }) {
    const answers = seenAnswers(rows);
    const contest = card.contest && answers.length === card.asked.length ? verdict(answers) : null;
    const common = commonDifficulty(card);
    const outcomes = outcomesView(card, answers);
    return {
      verdict: contest?.text,
      hits: contest?.hits,
      rows: rows.map((row) => {
        const names = helpersOf(card, row.uuid).map(({ name }) => name);
        const notes = [
          ...row.notes,
          row.difficulty !== common && difficultyText(row.difficulty),
          names.length > 0 && t("SF.Working.help", { name: names.join(", ") }),
        ];
        const won = contest?.winners.some(({ uuid }) => uuid === row.uuid);
        return { ...row, notes: notes.filter(Boolean), won, button: helpButton(card, row) };
      }),
      outcomes,
      clocks: requestClocksView(
        card,
        rows.flatMap(({ uuid, result }) => (result ? { uuid, success: result.success } : [])),
      ),
      tools: game.user.isGM && !card.opposes && { mayShow: outcomes.length > 0, show: card.show },
    };
  },

  watch: () => [CLOCKS],

  actions: {
    ...requestClockActions,
    ...dealHitActions,
    help: (card, { data }) => toggleHelp(card, data.uuid ?? ""),
    show(card) {
      requireGM();
      return updateModel(card, { show: !card.show });
    },
    copy: (card) => copyAsLink({ ...card.stored, difficulty: commonDifficulty(card) ?? 0 }),
  },
};
