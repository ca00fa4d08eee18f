// One fighter's row on the board: the context of the `sf-fighter` partial.
import { range } from "../../../common/numbers";
import { t } from "../../../foundry/text";
import { levelName, rankName } from "../../rank-names";
import { PERFECT } from "../../rules/rolls/rank";
import { isSeen, type Board, type Fighter, type Side } from "../board";
import { lastBurn, type Declaration } from "../declarations";
import { burnName } from "../words";

export const observes = ({ combatant }: Fighter): boolean =>
  !!combatant.actor?.testUserPermission(game.user, "OBSERVER");

/** Everyone sees the worst wound, as on the token. Those who may read the sheet see them all. */
function woundsView(fighter: Fighter) {
  const levels = fighter.data?.wounds.map(({ level }) => level) ?? [];
  const shown = [...new Set(levels)].sort((a, b) => b - a).slice(0, observes(fighter) ? undefined : 1);
  return shown.map((level) => {
    const count = observes(fighter) ? levels.filter((other) => other === level).length : 1;
    return count > 1 ? `${levelName(level)} ×${count}` : levelName(level);
  });
}

/** Built only for an expanded row, as its list of opponents grows with the board. */
function toolsView({ fighters }: Board, fighter: Fighter) {
  const { combatant, out, rank, inert, sides } = fighter;
  const faced = new Set([fighter, ...sides.map(({ foe }) => foe)]);
  const mayFace = (foe: Fighter) => isSeen(foe) && !foe.out && !faced.has(foe) && (rank === null || foe.rank === null);
  const ranks = range(0, PERFECT + 4).map((value) => ({
    value,
    label: t("SF.Combat.Unopposed", { rank: rankName(value) }),
    selected: value === rank,
  }));
  return {
    foes: combatant.isOwner && !out ? [...fighters.values()].filter(mayFace).map(({ id, name }) => ({ id, name })) : [],
    ranks: game.user.isGM && [...(inert ? [] : [{ value: "", label: t("SF.Combat.FightsBack") }]), ...ranks],
    onMap: !!combatant.token,
    mayOpen: observes(fighter),
  };
}

/** Names the burns that a second Ready button would make again. The GM is not shown a player's. */
function againView({ combatant }: Fighter, due: readonly Declaration[]): string {
  if (game.user.isGM && combatant.hasPlayerOwner) return "";
  const sides = due.flatMap(({ side, ready }) => (ready ? [] : side));
  const alike = new Set(sides.map(lastBurn)).size === 1;
  const burns = sides.filter(lastBurn).map((side) => {
    const burn = burnName(lastBurn(side));
    return alike ? burn : t("SF.Combat.BurnAgainst", { burn, foe: side.foe.name });
  });
  return burns.length ? t("SF.Combat.ReadyWith", { burns: [...new Set(burns)].join(", ") }) : "";
}

export interface BoardState {
  board: Board;
  declared: Map<Side, Declaration>;
  expanded: ReadonlySet<string>;
}

/** `key` tells apart the rows of a fighter who is on the board more than once. */
export function fighterView({ board, declared, expanded }: BoardState, fighter: Fighter, key = fighter.id) {
  const { id, name, combatant, out, rank, player } = fighter;
  const own = player ? fighter.sides.filter(({ foe }) => !foe.combatant.hidden) : [];
  const due = own.flatMap((side) => declared.get(side) ?? []);
  const waiting = due.some(({ ready }) => !ready);
  return {
    id,
    key,
    name,
    img: combatant.img,
    hidden: combatant.hidden,
    defeated: combatant.isDefeated,
    owned: combatant.isOwner,
    out: out && t(`SF.Combat.Out.${out}`),
    rank: rank !== null && !out && t("SF.Combat.Unopposed", { rank: rankName(rank) }),
    wounds: woundsView(fighter),
    waiting,
    // The GM is offered it only for a player who is not there to press it.
    mayReady: waiting && combatant.isOwner && !(game.user.isGM && combatant.players.some(({ active }) => active)),
    again: combatant.isOwner && againView(fighter, due),
    ready: due.length > 0 && !waiting,
    mayUnlock: game.user.isGM && player && fighter.sides.some((side) => declared.get(side)?.locked),
    mayDeclare:
      game.user.isGM && fighter.sides.some((side) => declared.has(side) && !(player && declared.get(side)?.locked)),
    tools: expanded.has(key) && toolsView(board, fighter),
  };
}
