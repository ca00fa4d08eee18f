import { range, sum } from "../../../common/numbers";
import { t } from "../../../foundry/text";
import { rankName } from "../../rank-names";
import { PERFECT } from "../../rules/rolls/rank";

/** The ladder's last rung stands for every superhuman rank. */
const TOP = PERFECT + 1;

/** More letters in a row than fit under one bar. */
const LONG_WORD = /[^\s\u00AD-]{10}/;

const rungName = (rung: number): string => (rung === TOP ? t("SF.Rank.superhuman") : rankName(rung));

/** A chance as a percentage that never rounds to impossible or to certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100 + 1e-9);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

/** The ladder on a card: climbed to the dice's own rank, then lifted to the final one. */
export const resultLadder = (natural: number, rank: number) => ({
  label: t("SF.Roll.LadderResult", { rank: rankName(rank) }),
  rungs: range(0, TOP).map((rung) => {
    const climbed = rung <= natural ? "climbed" : "lifted";
    const reached = Math.min(rank, TOP);
    return { name: rungName(rung), state: rung === reached ? "reached" : rung < reached ? climbed : "" };
  }),
});

/** The ladder in a dialog: the chance of each rank, and of that rank or better. */
export function oddsLadder(odds: readonly number[], target: number | null = null) {
  const chances = range(0, TOP).map((rung) => (rung === TOP ? sum(odds.slice(TOP)) : (odds[rung] ?? 0)));
  const likeliest = Math.max(...chances);
  return {
    odds: true,
    long: range(0, TOP).some((rung) => LONG_WORD.test(rungName(rung))),
    label: t("SF.Roll.LadderOdds"),
    rungs: chances.map((chance, rung) => ({
      name: rungName(rung),
      chance: chance ? percent(chance) : "",
      orBetter: chance ? percent(sum(chances.slice(rung))) : "",
      height: Math.round((chance / likeliest) * 100),
      state: chance === likeliest ? "reached" : chance ? "climbed" : "",
      target: target !== null && rung === Math.min(target, TOP),
    })),
  };
}
