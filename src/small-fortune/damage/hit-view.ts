// A hit on a card or at the GM's table: the context and actions of the `sf-hit` partial.
import { range } from "../../common/numbers";
import { actorAt } from "../../foundry/actors";
import { existingActor, mayActFor } from "../../foundry/guards";
import { plural, refuse, t } from "../../foundry/text";
import type { Actions } from "../../ui/view";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { levelName } from "../rank-names";
import type { Change } from "../rules/tally";
import { answerHit, landing } from "./hit";
import type { HitsCard, PendingHit } from "./hit-card-model";
import { confirmComplete, escalateWound, woundOptions } from "./wounds";

function choices(data: FortuneActorData, hit: PendingHit) {
  const landings = range(0, hit.level).map((drama) => landing(data, data.tally, hit.item, hit.level - drama));
  return landings.map(({ level, excess }, drama) => {
    const wasted = landings.slice(0, drama).some((cheaper) => cheaper.level === level && cheaper.excess === excess);
    const overflows = level > hit.level - drama;
    return {
      drama,
      price: drama ? plural("SF.Count.drama", drama) : t("SF.Damage.Take"),
      lands: levelName(level),
      note: (excess && t("SF.Damage.Excess")) || (overflows && t("SF.Damage.Overflows")),
      off: wasted || drama > data.drama.value,
    };
  });
}

export function hitView(card: HitsCard, hit: PendingHit) {
  const { uuid } = hit.actor;
  const name = hit.bearer || hit.actor.name;
  const data = fortuneData(actorAt(uuid));
  const answer = card.answer<Change>(uuid, hit.step);
  const open = card.awaits(hit);
  const wound = data?.tally.wounds.find(({ id }) => id === card.key(hit.step));
  const can = data && wound && woundOptions(data, wound);
  const landed = answer?.wounds[0]?.level ?? 0;
  const answerable = open && mayActFor(data?.parent);

  return {
    step: hit.step,
    name,
    undone: card.isUndone(uuid, hit.step),
    choices: data && answerable ? choices(data, hit) : [],
    waiting: open && !answerable,
    outcome:
      answer && (landed ? t("SF.Damage.Took", { name, level: levelName(landed) }) : t("SF.Damage.Unhurt", { name })),
    paid: answer?.drama && plural("SF.Count.drama", answer.drama, { count: `−${-answer.drama}` }),
    overflowed: answer && landed > hit.level + answer.drama,
    now: wound && wound.level !== landed && levelName(wound.level),
    excess: can?.excess,
    escalation: game.user.isGM && can?.escalation && levelName(can.escalation),
    unconfirmed: can?.unconfirmed,
    confirmed: wound?.confirmed,
    isGM: game.user.isGM,
  };
}

/** The actors whose every change matters to a card's hits: while a choice waits, or the GM has something to settle. */
export const watchHits = (card: HitsCard): string[] =>
  card.hits
    .filter((hit) => {
      const { waiting, choices, excess, unconfirmed } = hitView(card, hit);
      return waiting || choices.length || excess || unconfirmed;
    })
    .map(({ actor }) => actor.uuid);

const victim = (card: HitsCard, step: string) =>
  existingActor((card.hits.find((hit) => hit.step === step) ?? refuse("SF.Refusal.Closed")).actor);

export const hitActions: Actions<HitsCard> = {
  answerHit: (card, { data: { hit = "" }, value }) => answerHit(card, hit, value),
  escalate: (card, { data: { hit = "" } }) => escalateWound(victim(card, hit), card.key(hit)),
  confirmComplete: (card, { data: { hit = "" } }) => confirmComplete(victim(card, hit), card.key(hit)),
};
