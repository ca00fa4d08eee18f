import { range } from "../../common/numbers";
import { t } from "../../foundry/text";
import type { RollItem } from "../rules/rolls/plan";

const MOST_PIPS = 6;

/** An item's uses as pips, or as figures when there are too many to count at a glance. */
export const usesView = ({ level, free, owed }: RollItem) => ({
  level,
  free,
  owed,
  label: t("SF.Sheet.UsesLeft", { free, level }),
  pips: level > MOST_PIPS ? [] : range(1, level).map((pip) => pip <= free),
});
