import { refuse } from "../../../foundry/text";
import { chainGoesOn, keptDice, MAX_POOL, resolveRoll, rolledPool } from "../../rules/rolls/roll";
import type { Throw } from "./throw";

/** Ends the chain of a rigged die. A fair one gets this far less than once in 10^15 rolls. */
const MAX_CHAIN = 20;

type Options = Roll.Options & { pool?: number };

const facesOf = (die: foundry.dice.terms.DiceTerm): number[] => die.results.map(({ result }) => result);

/**
 * `1d6 + Nd6`, where the first die is the Fortune Die and the total is the highest three.
 * Both terms are ordinary dice, so storage, manual entry and 3D dice need nothing special.
 * Foundry stores a roll by its class name: never rename this class.
 */
export class FortuneRoll extends Roll {
  static ofPool(pool: number): FortuneRoll {
    if (pool > MAX_POOL) refuse("SF.Problem.pool", { have: MAX_POOL, need: pool });
    const size = rolledPool(pool);
    const options: Options = { pool: size };
    return new FortuneRoll(size > 1 ? `1d6 + ${size - 1}d6` : "1d6", {}, options);
  }

  /** The faces as the rules take them. */
  get thrown(): Pick<Throw, "pool" | "fortuneFaces" | "faces"> {
    const [fortuneFaces = [], ...others] = this.dice.map(facesOf);
    const faces = others.flat();
    return { pool: (this.options as Options).pool ?? faces.length + 1, fortuneFaces, faces };
  }

  /** Signed Fortune. */
  get fortune(): number {
    return resolveRoll(this.thrown).fortune;
  }

  override async evaluate(options: Roll.Options = {}): Promise<Roll.Evaluated<this>> {
    const fortuneDie = this.fortuneDie();
    const evaluated = await super.evaluate(options);
    const fixed = options.maximize || options.minimize;
    while (!fixed && chainGoesOn(facesOf(fortuneDie)) && fortuneDie.results.length < MAX_CHAIN) {
      // A roll of its own, so that someone entering real dice is asked for each reroll.
      const { total } = await new Roll("1d6").evaluate(options);
      for (const earlier of fortuneDie.results) earlier.exploded = true;
      fortuneDie.results.push({ result: total, active: false });
    }
    this.keepHighest();
    return evaluated;
  }

  override evaluateSync(options?: Roll.Options): Roll.Evaluated<this> {
    this.fortuneDie();
    const evaluated = super.evaluateSync(options);
    if (this.thrown.fortuneFaces.length) this.keepHighest();
    return evaluated;
  }

  /** The first term, once the formula is known to be a pool. */
  private fortuneDie(): foundry.dice.terms.DiceTerm {
    const [, others = 0] = /^1d6(?: \+ (\d+)d6)?$/.exec(this.formula) ?? refuse("SF.Refusal.Formula");
    if (Number(others) >= MAX_POOL) refuse("SF.Problem.pool", { have: MAX_POOL, need: Number(others) + 1 });
    return this.dice[0] ?? refuse("SF.Refusal.Formula");
  }

  private keepHighest(): void {
    const results = this.dice.flatMap((die, index) => (index ? die.results : die.results.slice(0, 1)));
    keptDice(this.thrown).forEach(({ kept }, index) => {
      if (!kept) Object.assign(results[index] ?? {}, { active: false, discarded: true });
    });
    this._total = resolveRoll(this.thrown).total;
  }
}
