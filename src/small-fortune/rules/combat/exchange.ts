import { assertInteger, clamp } from "../../../common/numbers";
import { COMPLETE } from "../damage";

export const GIVES = ["advantage", "attack", "defense"] as const;
export const GETS = [...GIVES, "action"] as const;

export interface Burn {
  give: (typeof GIVES)[number];
  get: (typeof GETS)[number];
}

/** The nine burns by the code they are stored under, such as "defense-attack". */
export const BURNS = new Map<string, Burn>(
  GIVES.flatMap((give) => GETS.filter((get) => get !== give).map((get) => [`${give}-${get}`, { give, get }] as const)),
);
/** Blank is no burn. */
export const BURN_CODES = ["", ...BURNS.keys()];
export const burnOf = (code: string): Burn | null => BURNS.get(code) ?? null;

/** Advantage can be burnt at even, but not at Disadvantage. */
export const mayBurn = (burn: Burn | null, advantage: number): boolean => burn?.give !== "advantage" || advantage >= 0;

/** Advantage and margin are from the first fighter's side. */
export interface Exchange {
  advantage: number;
  margin: number;
  burn?: Burn | null;
  opposingBurn?: Burn | null;
}

export interface Outcome {
  advantage: number;
  /** To the loser. */
  damage: number;
}

const MAX_MARGIN = 9999;

function checkBurn(name: string, burn: Burn | null, advantage: number): void {
  if (burn === null) return;
  if (!BURNS.has(`${burn.give}-${burn.get}`)) {
    const rule = "give advantage, attack or defense to get another of them, or action";
    throw new RangeError(`${name} must be null or ${rule}, not ${JSON.stringify(burn)}.`);
  }
  if (!mayBurn(burn, advantage)) throw new RangeError(`${name} gives up Advantage, but its side is at Disadvantage.`);
}

/** The winner's ladder, by the Advantage they began with. Part steps are lost. */
function climb(advantage: number, margin: number): Outcome {
  if (advantage > 0) return { advantage, damage: margin };
  if (margin < 2) return { advantage, damage: 0 };
  if (advantage === 0) return { advantage: 1, damage: Math.floor((margin - 2) / 2) };
  return margin < 5 ? { advantage: 0, damage: 0 } : { advantage: 1, damage: Math.floor((margin - 5) / 3) };
}

const dealt = (burn: Burn | null): number => Number(burn?.get === "attack") - Number(burn?.give === "attack");
const taken = (burn: Burn | null): number => Number(burn?.give === "defense") - Number(burn?.get === "defense");
const holds = (burn: Burn | null): boolean => burn?.give === "attack" && burn.get === "advantage";
const shift = (burn: Burn | null): number =>
  Number(burn?.give === "defense" && burn.get === "advantage") - Number(burn?.give === "advantage");

/** One exchange of Advanced Combat: the ladder, then what the burns do to damage, then what they do to Advantage. */
export function resolveExchange({ advantage, margin, burn = null, opposingBurn = null }: Exchange): Outcome {
  assertInteger("advantage", advantage, -1, 1);
  assertInteger("margin", margin, -MAX_MARGIN, MAX_MARGIN);
  checkBurn("burn", burn, advantage);
  checkBurn("opposingBurn", opposingBurn, -advantage);

  const [side, winner, loser] = margin < 0 ? [-1, opposingBurn, burn] : [1, burn, opposingBurn];
  const ladder = climb(advantage * side, margin * side);
  const shifted = ladder.advantage * side + shift(burn) - shift(opposingBurn);
  return {
    advantage: clamp(shifted, holds(burn) ? advantage : -1, holds(opposingBurn) ? advantage : 1) || 0,
    damage: margin ? clamp(ladder.damage + dealt(winner) + taken(loser), 0, COMPLETE) : 0,
  };
}
