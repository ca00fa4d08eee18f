// An actor's printed sheet.
import { range } from "../../common/numbers";
import { refuse, t } from "../../foundry/text";
import { printPage } from "../../ui/print";
import type { View } from "../../ui/view";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { hasUses, rollItemOf } from "../items/details";
import { levelName } from "../rank-names";
import { COMPLETE, layOut, LEVELS } from "../rules/damage";
import { BEST_TOTAL, rankOf, RANKS } from "../rules/rolls/rank";
import { factsOf, listsOf } from "./block-view";
import { blockOf, listedItems } from "./character-text";

/** Boxes for an endless row, and the most that an item's uses are given. */
const MOST_BOXES = 8;

function trackView(data: FortuneActorData) {
  return layOut(data.trackOf("") ?? "standard", data.wounds).map(({ level, boxes, marked, excess }) => {
    const filled = marked.length + excess.length;
    const shown = Math.max(filled, level === COMPLETE ? 1 : Math.min(boxes, MOST_BOXES));
    return {
      name: levelName(level),
      effect: t(`SF.Effect.${LEVELS[level]}`),
      boxes: range(1, shown).map((box) => box <= filled),
    };
  });
}

/** A circle for each use, crossed if it is spent, or figures if there are too many. */
function usesView(data: FortuneActorData, item?: Item.Implementation) {
  if (!item || !hasUses(item.type)) return null;
  const { level, free } = rollItemOf(item, data.tally.spent);
  if (level > MOST_BOXES) return { figures: t("SF.Sheet.UsesLeft", { free, level }) };
  return { spent: range(1, level).map((use) => use > free) };
}

const view: View<FortuneActorData> = {
  template: "small-fortune/stat-blocks/print",

  context(data) {
    const block = blockOf(data.parent);
    const { concept, drama, development, dice, usualSkill, standingBurn, quitsAt } = block.values;
    const lists = listsOf(block).map((list) => {
      const items = listedItems(data.parent).filter(({ type }) => type === list.type);
      return { ...list, rows: list.rows.map((row, index) => ({ ...row, uses: usesView(data, items[index]) })) };
    });
    return {
      name: block.name,
      concept,
      facts: factsOf({ dice, usualSkill, standingBurn, quitsAt }).join(" · "),
      drama,
      development,
      character: data.parent.type === "character",
      track: trackView(data),
      lists: lists.filter(({ rows }) => rows.length || data.parent.type === "character"),
      description: block.description,
      ladder: RANKS.map((code, rank) => {
        const totals = range(0, BEST_TOTAL).filter((total) => rankOf(total) === rank);
        return { name: t(`SF.Rank.${code}`), totals: totals.join("–") };
      }),
    };
  },
};

export const printActor = async (actor: Actor.Implementation): Promise<void> =>
  printPage(view, fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name }));
