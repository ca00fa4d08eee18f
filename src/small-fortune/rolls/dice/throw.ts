import { group, integer, list, oneOf, text, type ValuesOf } from "../../../foundry/fields";
import { STUFF_MODES } from "../../rules/rolls/plan";

/** One finished roll: its plan, with every name it needs, and its dice. */
export type Throw = ValuesOf<typeof throwSchema>;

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
