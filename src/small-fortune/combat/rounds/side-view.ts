// One side's roll in an exchange, as a round card and the fight view show it.
import { actorAt } from "../../../foundry/actors";
import { t } from "../../../foundry/text";
import { rankName } from "../../rank-names";
import { fortuneView, throwView } from "../../rolls/dice/throw-view";
import { keptDice, resolveRoll } from "../../rules/rolls/roll";
import { burnName } from "../words";
import { rankOfSide, type ExchangeSide } from "./round-card-model";
import { seesRoll, seesSheet } from "./secrets";

/** Only the dice that count, which do not give the pool away. */
const keptOnly = ({ thrown }: ExchangeSide) =>
  keptDice(thrown)
    .filter(({ kept }) => kept)
    .sort((a, b) => b.face - a.face)
    .map(({ face }) => ({ face, kept: true, label: t("SF.Die.plain.kept", { face }) }));

/** `bought` is the steps of Fortune that have been bought for it. */
export function rollView(side: ExchangeSide, bought: number) {
  const { actor, thrown, burn } = side;
  // Cards of formats 1 and 2 hold no picture.
  const face = { name: actor.name, img: side.img || actorAt(actor.uuid)?.img };
  if (!seesRoll(side)) return { ...face, roll: null, luck: 0 };
  const rolled = side.rank === null;
  const roll = rolled && seesSheet(side) ? throwView(thrown) : null;
  const luck = rolled ? resolveRoll(thrown).fortune + bought : 0;
  const rank = rankName(rankOfSide(side));
  return {
    ...face,
    roll,
    luck,
    rank,
    // Soft hyphens take no room.
    long: rank.replaceAll("\u00AD", "").length > 10,
    dice: roll?.dice ?? (rolled ? keptOnly(side) : []),
    fortune: (luck || bought > 0) && fortuneView(luck),
    burn: burn && burnName(burn),
    private: side.visibility !== "public",
    unopposed: !rolled,
  };
}
