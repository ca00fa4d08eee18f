// When a fight is over, and what it leaves in the ledgers once the GM ends it.
import { MAX_LABEL } from "../../foundry/text";
import { undoEntries, writeLedgers, type Addition } from "../../ledger/write";
import type { FortuneActorData } from "../actors/actor-model";
import { contestBearer } from "../damage/bearers";
import { woundEdit } from "../damage/wounds";
import type { Draft } from "../rules/record/entry";
import { waitingEntries } from "../rules/record/waiting";
import { readBoard, type Board } from "./board";
import type { FightData } from "./fight-model";
import type { Fighter } from "./fighter";
import { groupedNames } from "./words";

declare module "../rules/record/entry" {
  interface ReasonFields {
    contestOver: "woundEdits";
  }
}

/** The two sides of a fight that is over, among the fighters that count. Null while it goes on. */
export function resultOf({ fight, fighters }: Board, counts: (fighter: Fighter) => boolean) {
  const all = [...fighters.values()].filter(
    (fighter) => counts(fighter) && fighter.rank === null && fighter.out !== "gone",
  );
  const standing = all.filter(({ out }) => !out);
  const [first] = standing;
  if (!fight.parent.started || standing.length === all.length) return null;
  if (standing.some(({ friend, sides }) => friend !== first?.friend || sides.some(({ foe }) => counts(foe))))
    return null;
  const isOneSided = all.every(({ friend }) => friend === first?.friend);
  if (isOneSided && standing.length > 1) return null;
  const winners = isOneSided ? standing : all.filter(({ friend }) => friend === first?.friend);
  return { winners, losers: all.filter((fighter) => !winners.includes(fighter)) };
}

/** A contest's track ends with it, and so do the hits that wait on that track. */
function contestEntries(data: FortuneActorData, id: string): Addition<Draft>["entries"] {
  const bearer = contestBearer(id);
  const waiting = waitingEntries(data.ledger).flatMap(({ key, hit }) => (hit?.item === bearer ? key : []));
  const woundEdits = data.woundsOf(bearer).map((wound) => woundEdit(wound.id, { level: 0 }));
  return {
    ...undoEntries(waiting),
    ...(woundEdits.length && { [`${id}over`]: { reason: "contestOver", woundEdits } }),
  };
}

/** Records the win on the characters who won, and clears a contest's tracks, in one write. */
export function recordEnd(fight: FightData): Promise<void> {
  const id = fight.parent.id ?? "";
  const board = readBoard(fight);
  const { winners = [], losers = [] } = resultOf(board, ({ combatant }) => !combatant.hidden) ?? {};
  const label = groupedNames(losers).slice(0, MAX_LABEL);
  const won: Draft = { reason: fight.isContest ? "contestWon" : "fightWon", label };
  const additions = [...board.fighters.values()].flatMap((fighter) => {
    const { data, stuff, player } = fighter;
    if (!data || stuff) return [];
    const entries = { ...contestEntries(data, id), ...(player && winners.includes(fighter) && { [`${id}won`]: won }) };
    return [[data, { entries }] as const];
  });
  return writeLedgers(additions);
}
