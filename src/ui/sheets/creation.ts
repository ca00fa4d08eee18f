// Creation on the sheet: the context and actions of the `sf-creation` partial.
import { finishCreation } from "../../actions/finish-creation";
import { piecesOf } from "../../actions/pieces";
import { counted, t } from "../../host/text";
import type { FortuneActorData } from "../../models/actors/fortune-actor";
import { budgetsOf, CREATION_POINTS, creationGaps, type Gap } from "../../rules/small-fortune/creation";
import { isLevelled } from "../../rules/text/entries";
import type { Actions } from "../view";
import type { FortuneActorSheet } from "./sheets";

function gapText({ kind, type, name, have, need }: Gap): string {
  const count = Math.abs(need - have);
  const values = { name, type: t(`TYPES.Item.${type}`), types: t(`SF.Term.${type}.name`) };
  const unit = kind === "specialties" ? kind : kind === "points" && isLevelled(type) ? "points" : "items";
  return counted(`SF.${have < need ? "Lacks" : "Over"}.${unit}`, count, values);
}

/** Null once creation is finished. */
export function creationContext({ parent: actor, tally }: FortuneActorData) {
  if (tally.finished) return null;
  const pieces = piecesOf(actor);
  const gaps = creationGaps(pieces);
  return {
    budgets: budgetsOf(pieces).map((budget) => ({
      ...budget,
      title: t(`SF.Term.${budget.type}.name`),
      met: !gaps.some(({ type }) => type === budget.type),
      over: budget.have > budget.need,
    })),
    gaps: gaps.map(gapText).join(" "),
    blocked: gaps.length > 0 && !game.user.isGM,
    points: CREATION_POINTS,
  };
}

export const creationActions: Actions<FortuneActorSheet> = {
  async finishCreation(sheet) {
    await finishCreation(sheet.actor);
    sheet.editMode = false;
    sheet.unfolded.add("develop");
  },
};
