// Creation on the sheet: the context and actions of the `sf-creation` partial.
import { plural, t } from "../../foundry/text";
import type { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { budgetsOf, creationGaps, type Gap } from "../rules/development/creation";
import { isLevelled } from "../stat-blocks/rules/format";
import { finishCreation } from "./finish-creation";
import { itemSourcesOf } from "./item-sources";

function gapText({ kind, type, name, have, need }: Gap): string {
  const count = Math.abs(need - have);
  const values = { name, type: t(`TYPES.Item.${type}`), types: t(`SF.Term.${type}.name`) };
  const countsItems = kind === "count" || (kind === "points" && !isLevelled(type));
  const unit = countsItems ? "items" : kind;
  return plural(`SF.${have < need ? "Lacks" : "Over"}.${unit}`, count, values);
}

/** Null once creation is finished. */
export function creationContext({ parent: actor, tally }: FortuneActorData) {
  if (tally.finished) return null;
  const sources = itemSourcesOf(actor);
  const { budgets, creationPoints } = houseRules();
  const gaps = creationGaps(sources, budgets);
  return {
    budgets: budgetsOf(sources, budgets).map((budget) => ({
      ...budget,
      title: t(`SF.Term.${budget.type}.name`),
      met: !gaps.some(({ type }) => type === budget.type),
      over: budget.have > budget.need,
    })),
    gaps: gaps.map(gapText).join(" "),
    blocked: gaps.length > 0 && !game.user.isGM,
    points: creationPoints,
  };
}

export const creationActions: Actions<ActorSheetBase> = {
  async finishCreation(sheet) {
    await finishCreation(sheet.actor);
    sheet.editMode = false;
    sheet.expanded.add("develop");
  },
};
