// Prints an actor from a document of its own in a hidden frame, so that nothing of Foundry's page gets in the way.
import { range } from "../../common/numbers";
import { systemPath } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { draw, type View } from "../../ui/view";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { hasUses, rollItemOf } from "../items/details";
import { levelName } from "../rank-names";
import { COMPLETE, layOut, LEVELS } from "../rules/damage";
import { BEST_TOTAL, rankOf, RANKS } from "../rules/rolls/rank";
import { factsOf, listsOf } from "./block-view";
import { blockOf, listedItems } from "./character-text";

/** Boxes for an endless row, and the most that an item's uses are given. */
const MOST_BOXES = 8;
const SMALLEST_POINTS = 6;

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
      lang: game.i18n.lang,
      stylesheet: systemPath("assets/print.css"),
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

/** Makes the type smaller, and then the columns more, until a crowded sheet fits its page. */
function fit(page: HTMLElement): void {
  for (let points = 11; points >= SMALLEST_POINTS; points -= 0.25) {
    page.style.cssText = `font-size: ${points}pt; --columns: ${points < 8.5 ? 3 : 2}`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
  // What cannot fit one page runs on to the next, and is never cut off.
  page.style.cssText = "font-size: 8pt; --columns: 3; height: auto";
}

export async function printActor(actor: Actor.Implementation): Promise<void> {
  const data = fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });
  const frame = document.createElement("iframe");
  frame.className = "sf-print-frame";
  frame.style.cssText = "position: fixed; width: 210mm; left: -300mm; visibility: hidden";
  frame.srcdoc = await draw(view, data);
  // A browser may print after this returns, so a frame stays until the next one replaces it.
  document.querySelector(".sf-print-frame")?.remove();
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded);
    document.body.append(frame);
  });
  await frame.contentDocument?.fonts.ready;
  const page = frame.contentDocument?.querySelector("main");
  if (page) fit(page);
  frame.contentWindow?.print();
}
