import { group, integer, list, oneOf, text } from "../../../foundry/fields";
import { STUFF_MODES, type Payment, type Term } from "../../rules/rolls/plan";
import type { Dice } from "../../rules/rolls/roll";

/** One finished roll: its plan, with every name it needs, and its dice. */
export interface Throw extends Dice {
  title: string;
  featPoints: number;
  working: Term[];
  payments: Payment[];
  harmful: string[];
}

export const throwSchema = () => ({
  title: text(),
  pool: integer(0, 0),
  featPoints: integer(0, 0),
  fortuneFaces: list(integer(1, 1, 6)),
  faces: list(integer(1, 1, 6)),
  working: list(group({ kind: text(), name: text(), dice: integer() })),
  payments: list(
    group({
      item: text(),
      name: text(),
      mode: oneOf(STUFF_MODES),
      points: integer(),
      uses: integer(),
      drama: integer(),
    }),
  ),
  harmful: list(text()),
});
