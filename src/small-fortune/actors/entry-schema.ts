import {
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

const evidence = () => list(group({ item: text(), rank: optionalInteger(0), pool: optionalInteger(0), blind: flag() }));

/** How a Small Fortune ledger entry is stored: see `Change` in the rules. */
export const changeSchema = () => ({
  drama: integer(),
  development: integer(),
  allowance: optionalInteger(0),
  recharge: flag(),
  uses: list(group({ item: text(), count: integer() })),
  touched: list(text()),
  lost: list(text()),
  evidence: evidence(),
  replyTo: text(),
  wounds: list(group({ id: text(), level: integer(1, 1, 5), name: text(), item: text(), confirmed: flag() })),
  mends: list(group({ id: text(), level: optionalInteger(0, 5), name: optionalText(), confirmed: optionalFlag() })),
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
    bought: list(group(boughtSchema())),
    folded: list(text()),
  }),
});

/** What the advances on an item come to: see `Bought` in the rules. */
export const boughtSchema = () => ({
  item: text(),
  levels: integer(),
  specialties: list(group({ name: text(), count: integer() })),
});
