import { audienceFor, chosenVisibility } from "../../../foundry/audience";
import { requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { enqueue } from "../../../foundry/queue";
import { refuse } from "../../../foundry/text";
import { postCard } from "../../../ledger/post";
import { nextSeq } from "../../../ledger/rules/entries";
import { replay } from "../../rolls/dice/replay";
import type { Board, Side } from "../board";
import { currentStance, readiness, type Declaration } from "../declare/declarations";
import { diceFor } from "../declare/declare";
import { boardOf } from "../engage";
import { exchangesOf, roundId, type ExchangeSide, type Round } from "./round-card-model";
import { roundAudience, roundText } from "./secrets";
import { recordInFight, settleLedgers, unfinishedRound, updateCards } from "./settle";

declare module "../../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.resolveRound": (combat: Combat.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/** 3D dice show a message's rolls to all who get it, so it carries only the players' public ones. */
const publicRolls = (round: Round): Roll[] =>
  exchangesOf(round)
    .flatMap(({ sides }) => (sides.some(({ hidden }) => hidden) ? [] : sides))
    .filter(({ player, rank, visibility }) => player && rank === null && visibility === "public")
    .map(({ thrown }) => replay(thrown));

async function rollSide(side: Side, declaration?: Declaration): Promise<ExchangeSide> {
  const { id, name, combatant, data, player, rank, bearer, stuff } = side.fighter;
  const { plan, burn = "", locked = false } = declaration ?? {};
  if (plan?.problem) refuse(`SF.Problem.${plan.problem.code}`, plan.problem);
  const { title = "", pool = 0, featPoints = 0, working = [], payments = [], harmful = [] } = plan ?? {};
  const { fortuneFaces, faces } = plan ? await diceFor(side, plan, false) : { fortuneFaces: [], faces: [] };
  const dice = { fortuneFaces, faces: faces.slice(0, Math.max(0, pool - 1)) };
  return {
    id,
    actor: { uuid: data?.parent.uuid ?? "", name },
    ledgerSeq: nextSeq(data?.ledger ?? {}) - 1,
    bearer: bearer ?? "",
    woundsInFight: bearer === null,
    isStuff: !!stuff,
    img: combatant.img ?? "",
    player,
    hidden: combatant.hidden,
    visibility: (player && locked && currentStance(side)?.visibility) || chosenVisibility(),
    rank,
    thrown: { title, pool, featPoints, working, payments, harmful, ...dice },
    skills: plan?.skills ?? [],
    touched: stuff?.id ? [stuff.id] : (plan?.touched ?? []),
    burn,
    defenseOnly: side.defenseOnly || !plan,
    correction: 0,
  };
}

async function rollRound(board: Board, number: number, only?: string): Promise<Round> {
  const { declared, open, ready } = readiness(board);
  const due = ready.filter(([{ key }]) => !only || key === only);
  if (!due.length) refuse(open.length ? "SF.Combat.NotReady" : "SF.Combat.NoPairs");
  const exchanges: Round["exchanges"] = {};
  for (const [seq, [first, second]] of due.entries()) {
    const { key, advantage } = first;
    exchanges[key] = {
      key,
      seq,
      advantage,
      sides: [await rollSide(first, declared.get(first)), await rollSide(second, declared.get(second))],
      ruling: { advantage: null, damage: null },
      revision: 0,
      undone: false,
    };
  }
  const { parent, isContest } = board.fight;
  const endsRound = due.length === open.length;
  return {
    combat: parent.id ?? "",
    number,
    round: board.round,
    endsRound,
    isContest,
    private: false,
    version: 0,
    exchanges,
  };
}

async function postRound(combat: Combat.Implementation, round: Round): Promise<ChatMessage.Implementation> {
  const id = roundId(round);
  const existing = game.messages.get(id);
  if (existing) return updateCards([round]).then(() => existing);
  const audience = round.private ? audienceFor("gm") : roundAudience(round);
  const card = { id, system: structuredClone(round), content: roundText(round), audience, rolls: publicRolls(round) };
  try {
    const message = await postCard({ type: "round", ...card });
    callHook("smallFortune.resolveRound", combat, message);
    return message;
  } catch (error) {
    // Another GM may have posted the same card.
    const posted = game.messages.get(id);
    if (posted) return posted;
    throw error;
  }
}

/**
 * Resolves every pair that is ready, or the one with this key, and gives the card. The round ends with its last pair.
 * If an earlier press was cut short, this one finishes that and resolves nothing new.
 */
export function resolveRound(combat: Combat.Implementation, only?: string): Promise<ChatMessage.Implementation> {
  requireGM();
  // Read before waiting in the queue, so that a second press meant for this round does not resolve the next.
  const { fight } = boardOf(combat);
  const number = unfinishedRound(fight)?.number ?? fight.resolved + 1;

  return enqueue(combat.uuid, async () => {
    const board = boardOf(combat);
    let round = board.fight.latestRounds.find((kept) => kept.number === number);
    if (!round) await recordInFight((round = await rollRound(board, number, only)));
    return postRound(combat, await settleLedgers(round));
  });
}
