import { actorAt } from "../../foundry/actors";
import { existingActor, mayActFor } from "../../foundry/guards";
import { t } from "../../foundry/text";
import { actorTopic, type CardView } from "../../ui/cards/live";
import { sideView, successView, verdict } from "../contests/contest-view";
import { rankName } from "../rank-names";
import { repliesTo, type RollCard } from "../rolls/roll-card-model";
import { answerRequest } from "./answer-request";
import type { RequestCard } from "./request-card-model";

const namesOf = (cards: RollCard[]): string => cards.map(({ actor }) => actor.name).join(", ");

export const requestCardView: CardView<RequestCard> = {
  template: "small-fortune/requests/request-card",

  context(card) {
    const { asked, answers, target, outcomes } = card;
    const seen = asked.flatMap(({ uuid }) => answers.get(uuid) ?? []).filter(({ parent }) => parent.isContentVisible);
    const contest = card.contest && seen.length === asked.length ? verdict(seen) : null;
    const reached = ({ result }: RollCard) => outcomes.findLast(({ rank }) => rank <= result.rank);
    const retried = new Set(repliesTo(card.key(), true).map(({ actor }) => actor.uuid));
    const shared = new Set(asked.map(({ difficulty }) => difficulty)).size === 1;
    const hard = (difficulty = 0) => difficulty && t("SF.Request.Difficulty", { difficulty });

    return {
      kind: t(card.contest ? "SF.Field.contest" : "TYPES.ChatMessage.request"),
      title: card.note || card.skill || t("SF.Request.Plain"),
      terms: [
        card.note && card.skill,
        shared && hard(asked[0]?.difficulty),
        target !== null && t("SF.Request.Needs", { rank: rankName(target) }),
        card.visibility !== "public" && t(`SF.Visibility.${card.visibility}`),
      ].filter(Boolean),
      verdict: contest?.text,
      rows: asked.map(({ uuid, name, difficulty }) => {
        const answer = answers.get(uuid);
        const actor = actorAt(uuid);
        return {
          uuid,
          name,
          difficulty: !shared && hard(difficulty),
          again: !!answer && seen.includes(answer) && retried.has(uuid),
          mayRoll: !answer && mayActFor(actor),
          status: t(answer ? "SF.Request.Rolled" : actor ? "SF.Request.Waiting" : "SF.Request.Gone"),
          result: answer && seen.includes(answer) && sideView(answer),
          success: answer && seen.includes(answer) && target !== null && successView(answer.result.rank, target),
          won: !!answer && answer === contest?.winner,
        };
      }),
      outcomes: [
        ...outcomes.toReversed().map((outcome) => ({
          when: rankName(outcome.rank),
          label: outcome.label,
          who: namesOf(seen.filter((answer) => reached(answer) === outcome)),
        })),
        ...(["good", "bad"] as const).map((kind) => ({
          when: t(`SF.Fortune.${kind}`),
          label: card.fortune[kind],
          who: namesOf(seen.filter(({ result }) => Math.sign(result.fortune) === (kind === "good" ? 1 : -1))),
        })),
      ].filter(({ label }) => label),
    };
  },

  watch: ({ asked, answers }) => [
    ...asked.map(({ uuid }) => actorTopic(uuid)),
    ...[...answers.values()].map((answer) => answer.key()),
  ],

  actions: {
    async answer(card, { value, shift }) {
      const actor = existingActor(card.asked.find(({ uuid }) => uuid === value) ?? { uuid: value, name: "" });
      await answerRequest(card, actor, { dialog: !shift });
    },
  },
};
