// The rows of the board: the contexts of the `sf-fighter`, `sf-mob` and `sf-ready` partials.
import { range } from "../../../common/numbers";
import { plural, t } from "../../../foundry/text";
import { summary } from "../../../ledger/post";
import { optionsFrom } from "../../../ui/options";
import { CharacterData } from "../../actors/character-model";
import { NpcData } from "../../actors/npc-model";
import { levelName, levelOptions, rankName } from "../../rank-names";
import { BURN_CODES } from "../../rules/combat/exchange";
import { COMPLETE, CRITICAL, TRIVIAL } from "../../rules/damage";
import { PERFECT } from "../../rules/rolls/rank";
import { lastBurn, type Declaration } from "../declare/declarations";
import { hasChosenSkill, skillOptions } from "../declare/fighting-skill";
import { hitsInFight, observes, type Fighter } from "../fighter";
import { burnName, groupedNames, outText } from "../words";
import { conditionsOn, type BoardState } from "./board-state";

/** Everyone sees an NPC's worst wound, as on its token. All that happens to the others is public anyway. */
export const shownWounds = (fighter: Fighter): number[] =>
  observes(fighter) || fighter.player || fighter.bearer === null
    ? fighter.wounds
    : fighter.wounds.toSorted((a, b) => b - a).slice(0, 1);

function woundsView(fighter: Fighter) {
  const levels = shownWounds(fighter);
  return [...new Set(levels)]
    .sort((a, b) => b - a)
    .map((level) => {
      const count = levels.filter((other) => other === level).length;
      return count > 1 ? `${levelName(level)} ×${count}` : levelName(level);
    });
}

/** The fields of a fighter or a mob that has no sheet. */
const numbersView = ({ numbers }: Fighter) =>
  game.user.isGM &&
  numbers && {
    ...numbers,
    burns: optionsFrom(BURN_CODES, burnName, numbers.burn),
    levels: levelOptions(TRIVIAL, CRITICAL, numbers.quitsAt),
  };

/** Built only for an expanded row, as its list of opponents grows with the board. */
function toolsView({ board, seen }: BoardState, fighter: Fighter) {
  const { id, combatant, out, rank, inert, sides, data, bearer } = fighter;
  const { isGM } = game.user;
  const faced = new Set([fighter, ...sides.map(({ foe }) => foe)]);
  const mayFace = (foe: Fighter) => !foe.out && !faced.has(foe) && (rank === null || foe.rank === null);
  const ranks = optionsFrom(
    range(0, PERFECT + 4),
    (value) => t("SF.Combat.Unopposed", { rank: rankName(value) }),
    rank,
  );
  return {
    foes: combatant.isOwner && !out ? seen.filter(mayFace).map((foe) => ({ id: foe.id, name: foe.name })) : [],
    ranks: isGM && [...(inert ? [] : [{ value: "", label: t("SF.Combat.FightsBack") }]), ...ranks],
    onMap: !!combatant.token && !fighter.stuff,
    mayOpen: !!combatant.actor && observes(fighter),
    defeat: isGM && ["", "defeated"].includes(out) && (bearer === "" ? "toggleDefeated" : "defeat"),
    numbers: !fighter.mob && numbersView(fighter),
    trivial: fighter.player && combatant.isOwner && data instanceof CharacterData && { on: data.takesTrivialHits },
    hits: isGM &&
      bearer === null && {
        levels: levelOptions(TRIVIAL, COMPLETE),
        taken: hitsInFight(board.fight, id).map(({ key, level }) => ({ key, level: levelName(level) })),
      },
  };
}

/** Names the burns that a second Ready button would make again. The GM is not shown a player's. */
function againView({ combatant }: Fighter, due: readonly Declaration[]): string {
  if (game.user.isGM && combatant.hasPlayerOwner) return "";
  const sides = due.map(({ side }) => side);
  const alike = new Set(sides.map(lastBurn)).size === 1;
  const burns = sides.filter(lastBurn).map((side) => {
    const burn = burnName(lastBurn(side));
    return alike ? burn : t("SF.Combat.BurnAgainst", { burn, foe: side.foe.name });
  });
  return burns.length ? t("SF.Combat.ReadyWith", { burns: [...new Set(burns)].join(", ") }) : "";
}

/** Whether a player's fighter is ready against the opponents in sight. Null if there is nothing to be ready for. */
export function readyView({ declared }: BoardState, fighter: Fighter) {
  const { id, name, combatant, player, sides } = fighter;
  const due = sides.flatMap((side) => (player && !side.foe.combatant.hidden && declared.get(side)) || []);
  const open = due.filter(({ ready }) => !ready);
  if (!due.length) return null;
  // The GM is offered it only for a player who is not there to press it.
  const isOwn = combatant.isOwner && !(game.user.isGM && combatant.players.some(({ active }) => active));
  return { id, name, waiting: open.length > 0, isOwn, again: isOwn && againView(fighter, open) };
}

/** `key` tells apart the rows of a fighter who is on the board more than once. */
export function fighterView(state: BoardState, fighter: Fighter, key = fighter.id) {
  const { id, name, combatant, out, rank, player, data, sides } = fighter;
  const { isGM } = game.user;
  const declarations = sides.flatMap((side) => state.declared.get(side) ?? []);
  const asksSkill =
    isGM && !out && rank === null && fighter.bearer === "" && data instanceof NpcData && !hasChosenSkill(data);
  return {
    id,
    key,
    name,
    img: combatant.img,
    hidden: combatant.hidden,
    defeated: out === "defeated",
    out: outText(fighter),
    rank: rank !== null && !out && t("SF.Combat.Unopposed", { rank: rankName(rank) }),
    wounds: woundsView(fighter),
    conditions: conditionsOn(state, { fighter: id }),
    ready: readyView(state, fighter),
    skills: asksSkill && !player && skillOptions(data),
    mayUnlock: isGM && player && declarations.some(({ locked }) => locked),
    mayDeclare: isGM && declarations.some(({ locked }) => !player || !locked),
    tools: state.expanded.has(key) && toolsView(state, fighter),
  };
}

/** Each mob as one row. Unfolded, it lists the members that are in no pair. */
export function mobViews(state: BoardState) {
  const mobs = new Map<string, [Fighter, ...Fighter[]]>();
  for (const fighter of state.seen.filter(({ mob }) => mob)) {
    if (!mobs.get(fighter.mob)?.push(fighter)) mobs.set(fighter.mob, [fighter]);
  }
  return [...mobs].map(([key, members]) => {
    const [first] = members;
    const { numbers, burn } = first;
    const standing = members.filter(({ out }) => !out).length;
    return {
      key,
      id: first.id,
      name: groupedNames(members),
      img: first.combatant.img,
      hidden: members.every(({ combatant }) => combatant.hidden),
      standing: t("SF.Combat.Standing", { standing, count: members.length }),
      pool: game.user.isGM && summary(plural("SF.Count.dice", numbers?.dice ?? 0), burn && burnName(burn)),
      members: members.map(({ out, wounds }) => ({ out: !!out, hurt: wounds.length > 0 })),
      conditions: conditionsOn(state, { fighter: key }),
      tools: state.expanded.has(key) && {
        numbers: numbersView(first),
        free: members.filter(({ sides }) => !sides.length).map((member) => fighterView(state, member)),
      },
    };
  });
}
