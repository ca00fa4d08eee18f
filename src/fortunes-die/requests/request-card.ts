import { t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import type { RequestCardView } from "../../requests/register";
import type { RequestKind } from "../../requests/request-view";
import { d20Data } from "../actors/actor-model";
import { AFFLICTIONS, readAffliction } from "../changes/afflict";
import { succeeds } from "../rules/checks";
import { countText, nameOf } from "../words";
import { answerRequest, requestTitle } from "./request";
import type { D20RequestCard } from "./request-card-model";

const dcText = ({ dc }: D20RequestCard) => dc !== null && t("SF.D20.Verdict.check.against", { dc });

export const d20RequestKind: RequestKind<D20RequestCard> = {
  heading: (card) => ({
    title: card.note || requestTitle(card),
    terms: [card.note && requestTitle(card), card.showDC && dcText(card)].flatMap((term) => term || []),
  }),

  result({ dc }, actor, key) {
    const entry = d20Data(actor)?.ledger[key];
    if (!entry) return null;
    const { amount: total, origin: doomed } = entry;
    return {
      text: doomed ? t("SF.D20.Fails") : countText(total),
      success: dc === null ? null : succeeds({ kind: "check", rolled: 0, total, doomed }, dc),
    };
  },

  roll: answerRequest,
};

function failureText({ onFailure }: D20RequestCard) {
  if (!onFailure) return "";
  const { kind, amount, ability, halve } = readAffliction(onFailure);
  const loss = t(`SF.D20.Did.${AFFLICTIONS[kind]}`, { amount, ability: nameOf(ability) });
  return `${t("SF.Field.onFailure")}: ${halve ? t("SF.D20.Halved", { amount: loss }) : loss}`;
}

export const d20RequestCardView: RequestCardView<D20RequestCard> = {
  template: "fortunes-die/requests/request-card",
  context: (card) => ({ secrets: game.user.isGM && summary(!card.showDC && dcText(card), failureText(card)) }),
};
