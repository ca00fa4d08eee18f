import { keptDice, resolveRoll, type Dice } from "../../rules/rolls/roll";
import { FortuneRoll } from "./fortune-roll";

/** A finished roll that shows faces thrown earlier, so that 3D dice can throw them when they are revealed. */
export function replay(thrown: Dice): Roll {
  const roll = FortuneRoll.ofPool(thrown.pool).evaluateSync({ minimize: true });
  const [first, ...others] = keptDice(thrown).map(({ face, kept }) => ({
    result: face,
    active: kept,
    discarded: !kept,
  }));
  const chain = thrown.fortuneFaces.map((result, index, { length }) => ({
    ...(index ? { result, active: false } : first),
    exploded: index < length - 1,
  }));
  roll.dice.forEach((die, index) => Object.assign(die, { results: index ? others : chain }));
  return FortuneRoll.fromJSON(JSON.stringify({ ...roll.toJSON(), total: resolveRoll(thrown).total }));
}
