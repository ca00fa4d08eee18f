// Format 3 keeps a fight's latest rounds in the Combat, where formats 1 and 2 left them on their cards.
import type { Migration } from "../../foundry/migrations/list";
import { replacement } from "../../foundry/versions";
import { cardOf } from "../../ledger/card-model";
import { fighterData, fightOf } from "./fight-model";
import { fightChange } from "./rounds/fight-change";
import { RoundCard, roundId } from "./rounds/round-card-model";
import { isMadePrivate } from "./rounds/secrets";

function roundOn(card: RoundCard) {
  const round = { ...card.copy, private: isMadePrivate(card) };
  for (const exchange of Object.values(round.exchanges)) exchange.undone = card.isVoid(exchange);
  return round;
}

function upgradeCombat(combat: Combat.Implementation): object | undefined {
  const fight = fightOf(combat);
  if (!fight || fight.latestRounds.length) return undefined;
  const cards = game.messages.contents.flatMap((message) => cardOf(message, RoundCard) ?? []);
  const own = cards.filter((card) => card.combat === combat.id);
  const recent = own.filter(({ round, number }) => number <= fight.resolved && round >= (combat.round ?? 0) - 1);
  // The model has converted each pair's shifts to steps as it read them.
  const { pairs } = structuredClone(fight.stored);
  const rounds = Object.fromEntries(recent.map((card) => [roundId(card), roundOn(card)]));
  const unfinished = own.find(({ number }) => number > fight.resolved);
  if (!unfinished) return { system: { ...replacement("pairs", pairs), rounds } };

  const { system, more } = fightChange(fight, { ...roundOn(unfinished), version: 1 });
  const merged = foundry.utils.mergeObject(pairs, system.pairs ?? {});
  const kept = { ...rounds, ...system.rounds };
  return { ...more, system: { ...replacement("pairs", merged), rounds: kept, resolved: unfinished.number } };
}

function upgradeCombatant(combatant: Combatant.Implementation): object | undefined {
  const { token } = combatant;
  return token && fighterData(combatant)?.unlinked === null ? { system: { unlinked: !token.actorLink } } : undefined;
}

function upgradeCard(message: ChatMessage.Implementation): object | undefined {
  const card = cardOf(message, RoundCard);
  return card && !card.private && isMadePrivate(card) ? { system: { private: true } } : undefined;
}

export const FIGHT_RECORD: Migration = {
  name: "fight-record",
  format: 3,
  Combat: upgradeCombat,
  Combatant: upgradeCombatant,
  ChatMessage: upgradeCard,
};
