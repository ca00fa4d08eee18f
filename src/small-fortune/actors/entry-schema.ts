import {
  decimal,
  flag,
  group,
  integer,
  list,
  nullableSchema,
  optionalFlag,
  optionalInteger,
  optionalText,
  text,
} from "../../foundry/fields";
import { COMPLETE, TRIVIAL } from "../rules/damage";
import type { AwardReason } from "../rules/record/entry";

const evidence = () => list(group({ item: text(), rank: optionalInteger(0), pool: optionalInteger(0), blind: flag() }));

/** How a Small Fortune ledger entry is stored. `Change` in the rules says what each field means. */
export const changeSchema = () => ({
  note: text(),
  drama: integer(),
  development: integer(),
  session: nullableSchema({ number: integer(), hours: decimal(), allowance: integer(), began: integer() }),
  gift: nullableSchema({ offer: text(), from: text(), to: text(), item: text() }),
  allowance: optionalInteger(0),
  refill: flag(),
  recharge: flag(),
  uses: list(group({ item: text(), count: integer() })),
  touched: list(text()),
  lost: list(text()),
  evidence: evidence(),
  roll: nullableSchema({
    title: text(),
    note: text(),
    pool: integer(),
    rank: integer(),
    fortune: integer(),
    target: optionalInteger(0),
  }),
  exchange: nullableSchema({ opponent: text(), margin: integer(), secret: flag() }),
  featPoints: integer(),
  replyTo: text(),
  hit: nullableSchema({ level: integer(TRIVIAL, TRIVIAL, COMPLETE), item: text() }),
  offer: nullableSchema({ drama: integer(), reason: text<AwardReason>(), label: text(), item: text() }),
  wounds: list(
    group({ id: text(), level: integer(TRIVIAL, TRIVIAL, COMPLETE), name: text(), item: text(), confirmed: flag() }),
  ),
  woundEdits: list(
    group({ id: text(), level: optionalInteger(0, COMPLETE), name: optionalText(), confirmed: optionalFlag() }),
  ),
  advance: nullableSchema({
    item: text(),
    type: text(),
    levels: integer(),
    specialties: list(text()),
    waived: integer(),
    insteadOf: text(),
  }),
  ruling: nullableSchema({ eligible: evidence(), prices: list(group({ item: text(), points: integer() })) }),
  carried: nullableSchema({
    finished: flag(),
    waived: integer(),
    resting: flag(),
    used: list(text()),
    inPlay: list(group({ item: text(), time: integer() })),
    progress: list(group({ item: text(), time: integer(), note: text() })),
    bought: list(
      group({ item: text(), levels: integer(), specialties: list(group({ name: text(), count: integer() })) }),
    ),
  }),
});
