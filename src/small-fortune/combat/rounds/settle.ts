// Makes ledgers and Advantage agree with a round card as it is stored. Every key comes from the card, so this is safe
// to run twice, from two tabs, or again after a failure.
import { actorAt } from "../../../foundry/actors";
import { callHook } from "../../../foundry/hooks";
import { enqueue } from "../../../foundry/queue";
import { cardOf } from "../../../ledger/card-model";
import { answersTo, stepKey } from "../../../ledger/rules/entries";
import { writeLedgers } from "../../../ledger/write";
import { fortuneData } from "../../actors/actor-model";
import { facing, nextShift, type Shift } from "../../rules/combat/engagement";
import { writeFight } from "../engage";
import { fightOf } from "../fight-model";
import { exchangeOutcome, RoundCard, type ResolvedExchange } from "./round-card-model";
import { roundEntries } from "./round-entries";

const storedCard = (id: string): RoundCard | null => cardOf(game.messages.get(id), RoundCard);

/** Adds what the fighters' ledgers lack, and gives the keys added. */
async function settleLedgers(card: RoundCard): Promise<string[]> {
  const combatants = game.combats.get(card.combat)?.combatants.contents ?? [];
  const uuids = new Set([...card.actors, ...combatants.flatMap(({ actor }) => actor?.uuid ?? [])]);
  const own = exchangesByActor(card);
  const additions = [...uuids].flatMap((uuid) => {
    const data = !card.isClosed(uuid) && fortuneData(actorAt(uuid));
    return data ? [[data, { entries: roundEntries(card, data, [...(own.get(uuid) ?? [])]) }] as const] : [];
  });
  await writeLedgers(additions);
  return additions.flatMap(([, { entries }]) => Object.keys(entries));
}

function exchangesByActor({ fought }: RoundCard): Map<string, Set<ResolvedExchange>> {
  const byActor = new Map<string, Set<ResolvedExchange>>();
  for (const exchange of fought) {
    for (const { actor } of exchange.sides)
      byActor.set(actor.uuid, (byActor.get(actor.uuid) ?? new Set()).add(exchange));
  }
  return byActor;
}

/** Records the card's changes of Advantage, with the round's end, in one write; says whether any was due. */
export async function recordShifts(card: RoundCard, undoing: readonly ResolvedExchange[] = []): Promise<boolean> {
  const fight = fightOf(game.combats.get(card.combat));
  if (!fight) return false;
  const [id, pairs] = [card.key(), {} as Record<string, { shifts: Record<string, Partial<Shift>> }>];
  const record = (key: string, shift: Partial<Shift>) => (pairs[key] = { shifts: { [id]: shift } });
  let [fresh, voided, standsOrLater] = [false, false, false];

  for (const key of new Set([...Object.keys(fight.pairs), ...Object.keys(card.exchanges)])) {
    const [shifts, exchange] = [fight.pairs[key]?.shifts ?? {}, card.exchanges[key]];
    const stored = shifts[id];
    standsOrLater ||= Object.values(shifts).some(({ round, undone }) => !undone && (round ?? 0) > card.round);
    // Once a side has been deleted, only the Combat may know that the exchange was undone.
    if (stored?.undone && !exchange?.sides.every(({ actor }) => actorAt(actor.uuid))) continue;
    if (!exchange || undoing.includes(exchange) || card.isVoid(exchange)) {
      if (stored && !stored.undone) record(key, { undone: (voided = true) });
      continue;
    }
    standsOrLater = true;
    const [first, second] = exchange.sides;
    const value = facing(exchangeOutcome(exchange).advantage - exchange.advantage, first.id, second.id);
    if (!stored) record(key, { seq: nextShift(Object.values(shifts)), round: card.round, value });
    else if (stored.undone || stored.value !== value) record(key, { value, undone: false });
    fresh ||= !stored || stored.undone;
  }
  if (!Object.keys(pairs).length && fight.resolved >= card.number) return false;

  const now = fight.parent.round ?? 0;
  let round = now;
  if (fresh) round = Math.max(now, card.round + Number(card.endsRound));
  // Undoing all of the latest card brings its round back.
  else if (voided && !standsOrLater && now === card.round + 1) round = card.round;
  const resolved = Math.max(fight.resolved, card.number);
  await writeFight(fight, { pairs, resolved }, round === now ? {} : { round, turn: null });
  return true;
}

/** Undoes, then new entries, then the Combat; and again if the card has changed meanwhile. */
const MOST_PASSES = 8;

/** The Combat is written last: until then the next press of Resolve comes back to this card and finishes it. */
export function settleRound(id: string): Promise<void> {
  return enqueue(id, async () => {
    const added = new Set<string>();
    for (let passes = 0; passes < MOST_PASSES; passes++) {
      const card = storedCard(id);
      const keys = card ? await settleLedgers(card) : [];
      for (const key of keys) added.add(key);
      if (!card || (!keys.length && !(await recordShifts(card)))) break;
    }
    for (const { actor, level, step } of storedCard(id)?.hits ?? []) {
      const victim = added.has(answersTo({}, stepKey(id, step)).next) && actorAt(actor.uuid);
      if (victim) callHook("smallFortune.takeHit", victim, level);
    }
  });
}
