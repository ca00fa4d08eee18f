// A hit on a card, a sheet, the board or the GM's table: the context and actions of the `sf-hit` partial.

import { range, signed } from "../../common/numbers";
import { actorAt, type ActorRef } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";
import { plural, t } from "../../foundry/text";
import type { CardData } from "../../ledger/card-model";
import { isUndone } from "../../ledger/rules/entries";
import { mayUndoEntry, undoEntry } from "../../ledger/undo";
import type { Actions } from "../../ui/view";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { ownerAt } from "../drama/offer-view";
import { loseStuff } from "../items/lose-stuff";
import { levelName } from "../rank-names";
import type { FortuneEntry, FortuneLedger } from "../rules/record/entry";
import { answerTo } from "../rules/record/waiting";
import { isContestBearer } from "./bearers";
import {
  answerHit,
  hitAwaits,
  landing,
  levelsBoughtOff,
  putHitOnStuff,
  shieldingStuff,
  takeAllHits,
  type Damage,
} from "./hit";
import { confirmComplete, escalateWound, woundOptions } from "./wounds";

function choices(data: FortuneActorData, hit: Omit<Damage, "label">) {
  const landings = range(0, hit.level).map((levels) => landing(data, data.tally, hit.item, hit.level - levels));
  return landings.map(({ level, excess }, levels) => {
    const drama = levels * houseRules().dramaPrices.damage;
    const wasted = landings.slice(0, levels).some((cheaper) => cheaper.level === level && cheaper.excess === excess);
    const overflows = level > hit.level - levels;
    return {
      levels,
      price: levels ? plural("SF.Count.drama", drama) : t("SF.Damage.Take"),
      lands: levelName(level),
      note: (excess && t("SF.Damage.Excess")) || (overflows && t("SF.Damage.Overflows")),
      off: wasted || drama > data.drama.value,
    };
  });
}

/** `ledger` is the actor's own, or a card's entries for it. Null if the key holds no hit. */
export function hitView(actor: ActorRef, ledger: FortuneLedger, key: string) {
  const hit = ledger[key]?.hit;
  if (!hit) return null;
  const data = fortuneData(actorAt(actor.uuid));
  const undone = isUndone(ledger, key);
  const answer = answerTo(ledger, key);
  const open = !!data && hitAwaits(data, key);
  const answerable = open && mayActFor(data.parent);
  const [dealt] = answer?.wounds ?? [];
  const bearer = dealt?.item ?? hit.item;
  const name = data?.parent.items.get(bearer)?.name ?? actor.name;
  const landed = dealt?.level ?? 0;
  const wound = data?.tally.wounds.find(({ id }) => id === dealt?.id);
  const can = data && wound && woundOptions(data, wound);
  const wording = isContestBearer(hit.item) ? "SF.Setback" : "SF.Damage";
  const hadChoice = !!answer && (answer.seq !== ledger[key]?.seq || !!answer.drama || !!data?.drama.value);
  return {
    actor,
    key,
    name,
    undone,
    landed,
    wound: wound?.id,
    choices: answerable ? choices(data, hit) : [],
    shields: answerable && game.user.isGM && !hit.item && shieldingStuff(data),
    waiting: open && !answerable,
    outcome:
      answer && (landed ? t(`${wording}.Took`, { name, level: levelName(landed) }) : t(`${wording}.Unhurt`, { name })),
    paid: answer?.drama && plural("SF.Count.drama", answer.drama, { count: signed(answer.drama) }),
    overflowed: !!answer && landed > hit.level - levelsBoughtOff(answer),
    now: wound && wound.level !== landed && levelName(wound.level),
    healed: !!data && !!dealt && !wound,
    excess: can?.excess,
    escalation: game.user.isGM && can?.escalation && levelName(can.escalation),
    unconfirmed: can?.unconfirmed,
    confirmed: wound?.confirmed,
    lose: can?.mayLose && bearer,
    undoAnswer: hadChoice && !!data?.ledger[answer.key] && mayUndoEntry(data, answer.key) && answer.key,
    isGM: game.user.isGM,
  };
}

export type HitView = NonNullable<ReturnType<typeof hitView>>;

/** The hit at one of a card's steps. */
export const cardHitView = (card: CardData, actor: ActorRef, step = "") =>
  hitView(actor, card.entriesOf<FortuneEntry>(actor.uuid), card.key(step));

/** The actors whose every change matters to these hits: while a choice waits, or a wound can still change. */
export const watchHits = (hits: readonly (HitView | null)[]): string[] =>
  hits.flatMap((hit) => (hit && (hit.waiting || hit.choices.length || hit.wound) ? hit.actor.uuid : []));

export const hitActions: Actions<unknown> = {
  answerHit: (_subject, control) => answerHit(ownerAt(control), control.data.hit ?? "", control.value),
  putOnStuff: (_subject, control) => putHitOnStuff(ownerAt(control), control.data.hit ?? "", control.value),
  takeAll: (_subject, control) => takeAllHits(ownerAt(control), control.value),
  loseDestroyed: (_subject, control) => loseStuff(ownerAt(control), control.value),
  escalate: (_subject, control) => escalateWound(ownerAt(control), control.data.wound ?? ""),
  confirmWound: (_subject, control) => confirmComplete(ownerAt(control), control.data.wound ?? ""),
  undoAnswer: (_subject, control) => undoEntry(ownerAt(control), control.value),
};
