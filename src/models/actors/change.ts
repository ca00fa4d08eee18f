import { flag, group, integer, list, optionalFlag, optionalInteger, optionalText, text } from "../fields";

/** How a Small Fortune ledger entry is stored: see `Change` in the rules. */
export const changeSchema = () => ({
  drama: integer(),
  development: integer(),
  allowance: optionalInteger(0),
  recharge: flag(),
  uses: list(group({ item: text(), count: integer() })),
  touched: list(text()),
  lost: list(text()),
  evidence: list(group({ item: text(), rank: optionalInteger(0), pool: optionalInteger(0), blind: flag() })),
  wounds: list(group({ id: text(), level: integer(1, 1, 5), name: text(), item: text(), confirmed: flag() })),
  mends: list(group({ id: text(), level: optionalInteger(0, 5), name: optionalText(), confirmed: optionalFlag() })),
});
