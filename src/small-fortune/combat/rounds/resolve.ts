import { audienceFor, chosenVisibility, type Audience } from "../../../foundry/audience";
import { requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { enqueue } from "../../../foundry/queue";
import { refuse, t } from "../../../foundry/text";
import type { LedgerModel } from "../../../ledger/ledger-model";
import { postCard, type NewCard } from "../../../ledger/post";
import { causeOf, isActive, isClosed } from "../../../ledger/rules/entries";
import { undoEntries, writeLedgers } from "../../../ledger/write";
import { replay } from "../../rolls/dice/replay";
import type { Side } from "../board";
import { currentStance, readiness, type Declaration } from "../declarations";
import { diceFor } from "../declare";
import { boardOf, writeFight } from "../engage";
import { hitOf, type ExchangeSide, type ResolvedExchange } from "./round-card-model";
import { settleRound } from "./settle";

declare module "../../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.resolveRound": (combat: Combat.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/** A card with nothing on it that players may know goes to the GMs alone. */
export function roundAudience(exchanges: readonly ResolvedExchange[]): Audience {
  const concerns = (exchange: ResolvedExchange) =>
    exchange.sides.every(({ hidden }) => !hidden) ||
    exchange.sides.some(({ player, hidden, actor }) => player && (hidden || hitOf(exchange)?.actor === actor));
  return audienceFor(exchanges.some(concerns) ? "public" : "gm");
}

/** 3D dice show a message's rolls to all who get it, so it carries only the players' public ones. */
const openRolls = (exchanges: readonly ResolvedExchange[]): Roll[] =>
  exchanges
    .flatMap(({ sides }) => (sides.some(({ hidden }) => hidden) ? [] : sides))
    .filter(({ player, rank, visibility }) => player && rank === null && visibility === "public")
    .map(({ thrown }) => replay(thrown));

async function fight(side: Side, declaration?: Declaration): Promise<ExchangeSide> {
  const { id, name, combatant, data, player, rank } = side.fighter;
  const { plan, burn = "", locked = false } = declaration ?? {};
  if (plan?.problem) refuse(`SF.Problem.${plan.problem.code}`, plan.problem);
  const { title = "", pool = 0, featPoints = 0, working = [], payments = [], harmful = [] } = plan ?? {};
  const { fortuneFaces, faces } = plan ? await diceFor(side, plan, false) : { fortuneFaces: [], faces: [] };
  const dice = { fortuneFaces, faces: faces.slice(0, Math.max(0, pool - 1)) };
  return {
    id,
    actor: { uuid: data?.parent.uuid ?? "", name },
    player,
    hidden: combatant.hidden,
    visibility: (player && locked && currentStance(side)?.visibility) || chosenVisibility(),
    rank,
    thrown: { title, pool, featPoints, working, payments, harmful, ...dice },
    skills: plan?.skills ?? [],
    touched: plan?.touched ?? [],
    burn,
    defenseOnly: side.defenseOnly || !plan,
    correction: 0,
  };
}

/**
 * A card that was deleted before it was finished may have left entries under its id. Its exchanges are about to be
 * fought again, so those are voided, and the new card takes the next number.
 */
async function freeNumber(combat: Combat.Implementation, number: number): Promise<number> {
  const { fight, fighters } = boardOf(combat);
  const id = fight.cardId(number);
  if (game.messages.has(id)) return number;
  if (fight.resolved >= number) return freeNumber(combat, number + 1);
  const all = [...fighters.values()].flatMap(({ data }) => data ?? []);
  const left = ({ ledger }: LedgerModel) => Object.keys(ledger).filter((key) => causeOf(key) === id);
  if (!all.some((data) => left(data).length)) return number;
  // Two combatants can share an actor.
  await writeLedgers(
    [...new Set(all)].map((data) => [
      data,
      { entries: undoEntries(left(data).filter((key) => isActive(data.ledger, key) && !isClosed(data.ledger, key))) },
    ]),
  );
  await writeFight(fight, { resolved: number });
  return number + 1;
}

/** Posts a card, and says whether no other GM's card with its id got there first. The server may keep either. */
async function postFirst(card: NewCard & { id: string }): Promise<boolean> {
  let arrivals = 0;
  const hook = Hooks.on("createChatMessage", ({ id }) => void (id === card.id && arrivals++));
  try {
    await postCard(card);
    return arrivals === 1;
  } catch (error) {
    if (game.messages.has(card.id)) return false;
    throw error;
  } finally {
    Hooks.off("createChatMessage", hook);
  }
}

/**
 * Resolves every pair that is ready, or the one with this key, on one card. The round ends with its last pair.
 * The card is the record: once it exists, this and any later press only see that the world agrees with it.
 */
export function resolveRound(combat: Combat.Implementation, only?: string): Promise<ChatMessage.Implementation> {
  requireGM();
  // Read before waiting for a turn, so that a second press meant for this card does not make the next one.
  const next = boardOf(combat).fight.resolved + 1;

  return enqueue(combat.uuid, async () => {
    const number = await freeNumber(combat, next);
    const board = boardOf(combat);
    const id = board.fight.cardId(number);
    let posted = false;

    if (!game.messages.has(id)) {
      const { declared, open, ready } = readiness(board);
      const due = ready.filter(([{ key }]) => !only || key === only);
      if (!due.length) refuse(open.length ? "SF.Combat.NotReady" : "SF.Combat.NoPairs");
      const fought: ResolvedExchange[] = [];
      for (const [first, second] of due) {
        const sides: [ExchangeSide, ExchangeSide] = [
          await fight(first, declared.get(first)),
          await fight(second, declared.get(second)),
        ];
        const { key, advantage } = first;
        fought.push({
          key,
          seq: fought.length,
          advantage,
          sides,
          ruling: { advantage: null, damage: null },
          revision: 0,
        });
      }
      const exchanges = Object.fromEntries(fought.map((exchange) => [exchange.key, exchange]));
      const system = {
        combat: combat.id ?? "",
        number,
        round: board.round,
        endsRound: due.length === open.length,
        exchanges,
      };
      posted = await postFirst({
        type: "round",
        id,
        system,
        content: t("SF.Combat.Round", { round: board.round }),
        audience: roundAudience(fought),
        rolls: openRolls(fought),
      });
    }
    await settleRound(id);
    const message = game.messages.get(id) ?? refuse("SF.Refusal.CardGone");
    if (posted) callHook("smallFortune.resolveRound", combat, message);
    return message;
  });
}
