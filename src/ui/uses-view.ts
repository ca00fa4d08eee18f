import { t } from "../host/text";
import { range } from "../rules/numbers";
import type { Facet } from "../rules/small-fortune/plan";

const MOST_PIPS = 6;

/** An item's uses as pips, or as figures when there are too many to count at a glance. */
export const usesView = ({ level, free, owed }: Facet) => ({
  level,
  free,
  owed,
  label: t("SF.Sheet.UsesLeft", { free, level }),
  pips: level > MOST_PIPS ? [] : range(1, level).map((pip) => pip <= free),
});
