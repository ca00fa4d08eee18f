import { replay } from "../../dice/replay";
import { audienceFor, chosenVisibility, type Audience } from "../../host/audience";
import { announce } from "../../host/hooks";
import { refuse } from "../../host/text";
import { hitOf, type Fought, type FoughtExchange } from "../../models/cards/round";
import type { Side } from "../../models/combat/board";
import { currentStance, readiness, type Declaration } from "../../models/combat/declarations";
import { causeOf, standing, undoKey } from "../../rules/ledger";
import { inTurn, stamp } from "../commit";
import { requireGM } from "../guards";
import { postCard } from "../post";
import { updateActors, type ActorUpdate } from "../update-actors";
import { foldedKeys } from "../watch";
import { diceFor } from "./declare";
import { boardOf, writeFight } from "./engage";
import { settleRound } from "./settle";

declare module "../../host/hooks" {
  interface FortuneHooks {
    "smallFortune.resolveRound": (combat: Combat.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/** A card with nothing on it that players may know goes to the GMs alone. */
export function audienceOf(exchanges: readonly FoughtExchange[]): Audience {
  const concerns = (exchange: FoughtExchange) =>
    exchange.sides.every(({ hidden }) => !hidden) ||
    exchange.sides.some(({ player, hidden, actor }) => player && (hidden || hitOf(exchange)?.actor === actor));
  return audienceFor(exchanges.some(concerns) ? "public" : "gm");
}

/** 3D dice show a message's rolls to all who get it, so it carries only the players' public ones. */
const openRolls = (exchanges: readonly FoughtExchange[]): Roll[] =>
  exchanges
    .flatMap(({ sides }) => (sides.some(({ hidden }) => hidden) ? [] : sides))
    .filter(({ player, rank, visibility }) => player && rank === null && visibility === "public")
    .map(({ thrown }) => replay(thrown));

async function fight(side: Side, declaration?: Declaration): Promise<Fought> {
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
  const left = (keys: string[]) => keys.filter((key) => causeOf(key) === id);
  if (!all.some(({ ledger, parent }) => left([...Object.keys(ledger), ...foldedKeys(parent)]).length)) return number;
  await updateActors(
    all.flatMap((data): ActorUpdate[] => {
      const keys = left(standing(data.ledger).map(({ key }) => key));
      const ledger = Object.fromEntries(keys.map((key) => [undoKey(key), stamp(data, { reason: "undo" })]));
      return keys.length ? [[data.parent, { system: { ledger } }]] : [];
    }),
  );
  await writeFight(fight, { resolved: number });
  return number + 1;
}

/**
 * Resolves every pair that is ready, or the one with this key, on one card. The round ends with its last pair.
 * The card is the record: once it exists, this and any later press only see that the world agrees with it.
 */
export function resolveRound(combat: Combat.Implementation, only?: string): Promise<ChatMessage.Implementation> {
  requireGM();
  // Read before waiting for a turn, so that a second press meant for this card does not make the next one.
  const next = boardOf(combat).fight.resolved + 1;
  return inTurn(combat.uuid, async () => {
    const number = await freeNumber(combat, next);
    const board = boardOf(combat);
    const id = board.fight.cardId(number);
    let posted = false;

    if (!game.messages.has(id)) {
      const { declared, open, ready } = readiness(board);
      const due = ready.filter(([{ key }]) => !only || key === only);
      if (!due.length) refuse(open.length ? "SF.Combat.NotReady" : "SF.Combat.NoPairs");
      const fought: FoughtExchange[] = [];
      for (const [first, second] of due) {
        const sides: [Fought, Fought] = [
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
        combat: combat.id,
        number,
        round: board.round,
        endsRound: due.length === open.length,
        exchanges,
      };
      try {
        await postCard({ type: "round", id, system, audience: audienceOf(fought), rolls: openRolls(fought) });
        posted = true;
      } catch (error) {
        // Another GM's card got there first.
        if (!game.messages.has(id)) throw error;
      }
    }
    await settleRound(id);
    const message = game.messages.get(id) ?? refuse("SF.Refusal.CardGone");
    if (posted) announce("smallFortune.resolveRound", combat, message);
    return message;
  });
}
