import { sum } from "../../common/numbers";
import { t } from "../../foundry/text";
import { levelOptions } from "../rank-names";
import { CRITICAL, TRIVIAL } from "../rules/damage";
import { MAX_ROUNDS } from "../rules/rehearsal/fight";
import type { Rehearsal } from "../rules/rehearsal/rehearse";
import { burnName } from "../combat/words";
import type { Row } from "./rows";

/** A finished rehearsal, with the row of each fighter in it. */
export interface Played {
  sides: Row[][];
  result: Rehearsal;
}

const format = (value: number, options: Intl.NumberFormatOptions) => value.toLocaleString(game.i18n.lang, options);
const mean = (value: number) => format(value, { maximumFractionDigits: 1 });

/** A rare outcome is never rounded away. */
function percent(share: number): string {
  const whole = (value: number) => format(value, { style: "percent" });
  if (share > 0 && share < 0.01) return `<${whole(0.01)}`;
  return share < 1 && share > 0.99 ? `>${whole(0.99)}` : whole(share);
}

const bar = (share = 0) => ({ text: percent(share), width: (share * 100).toFixed(1) });

function summaryView({ wins: [party = 0, others = 0], rounds, roundsRange, drama, anyDrops }: Rehearsal) {
  const undecided = 1 - party - others;
  return {
    party: bar(party),
    others: bar(others),
    undecided: undecided > 1e-9 && t("SF.Rehearsal.Undecided", { share: percent(undecided), rounds: MAX_ROUNDS }),
    figures: [
      {
        label: t("SF.Rehearsal.Rounds"),
        value: rounds,
        note: t("SF.Rehearsal.Range", { least: roundsRange[0], most: roundsRange[1] }),
      },
      {
        label: t("SF.Rehearsal.Drama"),
        value: mean(drama[0] ?? 0),
        note: t("SF.Rehearsal.TheirDrama", { drama: mean(drama[1] ?? 0) }),
      },
      { label: t("SF.Rehearsal.AnyDrops"), value: percent(anyDrops[0] ?? 0), note: t("SF.Rehearsal.OfFights") },
    ],
  };
}

function rowView(row: Row, side: number, played: Played | null) {
  const { name, count, dice, quitsAt, burn, drama } = row;
  const own = played?.result.fighters[side]?.filter((_fighter, place) => played.sides[side]?.[place] === row) ?? [];
  const average = (field: "drops" | "drama") => sum(own.map((fighter) => fighter[field])) / own.length;
  return {
    name,
    count,
    dice,
    levels: levelOptions(TRIVIAL, CRITICAL, quitsAt),
    drama,
    burn: row.assumedSkill
      ? t("SF.Rehearsal.NoSkill", { name: row.assumedSkill })
      : burn && burnName(`${burn.give}-${burn.get}`),
    outcome: own.length > 0 && { drops: bar(average("drops")), drama: mean(average("drama")) },
  };
}

export const rehearsalView = (sides: readonly Row[][], played: Played | null) => ({
  summary: played && summaryView(played.result),
  sides: sides.map((rows, side) => ({
    side,
    title: t(side ? "SF.Rehearsal.Opponents" : "SF.Rehearsal.Party"),
    rows: rows.map((row) => rowView(row, side, played)),
  })),
});
