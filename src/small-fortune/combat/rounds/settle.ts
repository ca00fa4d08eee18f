// Stores a round: in the Combat, then in the fighters' ledgers, then on its card. Every key comes from the round, so
// the last two steps are safe to run twice, from two tabs, or again after a failure.
import { actorAt } from "../../../foundry/actors";
import { callHook } from "../../../foundry/hooks";
import { cardOf } from "../../../ledger/card-model";
import { contentHTML } from "../../../ledger/post";
import { answersTo, firstOpenSeq, nextSeq, stepKey } from "../../../ledger/rules/entries";
import { writeLedgers } from "../../../ledger/write";
import { fortuneData } from "../../actors/actor-model";
import { levelsBoughtOff } from "../../damage/hit";
import { writeFight } from "../engage";
import { fightOf, type FightData } from "../fight-model";
import { fightChange } from "./fight-change";
import {
  exchangesOf,
  hitOf,
  RoundCard,
  roundId,
  type ExchangeSide,
  type ResolvedExchange,
  type Round,
} from "./round-card-model";
import { roundEntries } from "./round-entries";
import { roundAudience, roundText } from "./secrets";

const cardFor = (round: Round): RoundCard | null => cardOf(game.messages.get(roundId(round)), RoundCard);
const fightFor = ({ combat }: Round): FightData | null => fightOf(game.combats.get(combat));
const keptRound = (round: Round): Round | undefined => fightFor(round)?.rounds[roundId(round)];

/** A round as it is now, to be changed and saved. One that the Combat no longer keeps is read from its card. */
export const currentRound = (round: Round): Round => structuredClone(keptRound(round) ?? cardFor(round)?.copy ?? round);

/** Whether a side's ledger has moved on: by a start of play, by compaction, or by being replaced with an older one. */
export function isClosedFor(round: Round, { actor, ledgerSeq }: ExchangeSide): boolean {
  const { ledger, keptEntries } = fortuneData(actorAt(actor.uuid)) ?? {};
  if (!ledger) return false;
  if (ledgerSeq === null) return cardFor(round)?.isClosed(actor.uuid) ?? true;
  return firstOpenSeq(ledger, keptEntries) > ledgerSeq || nextSeq(ledger) <= ledgerSeq;
}

/** What the fighters' ledgers still lack. */
function missingEntries(round: Round) {
  const byActor = new Map<string, Set<ResolvedExchange>>();
  for (const exchange of exchangesOf(round)) {
    for (const { actor } of exchange.sides.filter((side) => !isClosedFor(round, side))) {
      byActor.set(actor.uuid, (byActor.get(actor.uuid) ?? new Set()).add(exchange));
    }
  }
  return [...byActor].flatMap(([uuid, own]) => {
    const data = fortuneData(actorAt(uuid));
    const entries = data ? roundEntries(round, data, [...own]) : {};
    return data && Object.keys(entries).length ? [[data, { entries }] as const] : [];
  });
}

/** A round that has not reached every ledger. Its card is written last, so one that is up to date rules that out. */
export const unfinishedRound = (fight: FightData): Round | undefined =>
  fight.latestRounds.findLast((round) => cardFor(round)?.version !== round.version && missingEntries(round).length);

/** Undoes come first and new entries second, and another GM may change the round meanwhile. */
const MOST_PASSES = 6;

/** Brings the ledgers up to date with a round, and gives the round as it then is. */
export async function settleLedgers(given: Round): Promise<Round> {
  const added = new Set<string>();
  const latest = () => keptRound(given) ?? given;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const additions = missingEntries(latest());
    if (!additions.length) break;
    await writeLedgers(additions);
    for (const key of additions.flatMap(([, { entries }]) => Object.keys(entries))) added.add(key);
  }
  for (const { actor, level, step } of exchangesOf(latest()).flatMap((exchange) => hitOf(exchange) ?? [])) {
    const key = answersTo({}, stepKey(roundId(given), step)).next;
    const data = fortuneData(actorAt(actor.uuid));
    const answer = added.has(key) && data?.ledger[key];
    if (data && answer) callHook("smallFortune.takeHit", data.parent, level - levelsBoughtOff(answer));
  }
  return latest();
}

/** Copies rounds onto those of their cards that are still there. Who gets a private one is left as the GM set it. */
export async function updateCards(rounds: readonly Round[]): Promise<void> {
  const updates = rounds.filter(cardFor).map((round) => ({
    _id: roundId(round),
    system: round,
    content: contentHTML(roundText(round)),
    ...(!round.private && { whisper: roundAudience(round).whisper }),
  }));
  if (updates.length) await ChatMessage.updateDocuments(structuredClone(updates));
}

/** `before` is the round as it was, unless it is new. */
export async function recordInFight(round: Round, before?: Round): Promise<void> {
  const fight = fightFor(round);
  if (!fight) return;
  const { system, more } = fightChange(fight, round, before);
  await writeFight(fight, system, more);
}

/** Saves a change to a round. */
export async function saveRound(changed: Round, before: Round): Promise<void> {
  const round = { ...changed, version: before.version + 1 };
  await recordInFight(round, before);
  await updateCards([await settleLedgers(round)]);
}
