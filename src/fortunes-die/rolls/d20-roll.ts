/** A d20 and a bonus. Foundry stores a roll by its class name: never rename this class. */
export class D20Roll extends Roll {
  static withBonus(bonus: number): D20Roll {
    return new D20Roll(plus("1d20", bonus));
  }

  /** The face of the d20, once it is rolled. */
  get natural(): number | undefined {
    return this.dice[0]?.total;
  }
}

export const plus = (formula: string, bonus: number): string =>
  bonus ? `${formula} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : formula;
