// Development on the sheet: the context and actions of the `sf-development` partial.
import { plural, t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import { itemAt, type ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions, Control } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import * as rules from "../rules/development/development";
import { DEFAULT_RULES } from "../rules/prices";
import type { Tally } from "../rules/record/tally";
import * as develop from "./develop";
import { evidenceText, evidenceToJudge, type ShownEvidence } from "./evidence-view";
import { itemSourcesOf } from "./item-sources";
import { takeTrait } from "./take-trait";

function rowView(state: Tally, source: rules.OwnedItemSource, expanded: ReadonlySet<string>, waiting?: ShownEvidence) {
  const { id, type, level, specialties = [] } = source;
  const levelled = level !== undefined;
  const prices = houseRules().developmentPrices;
  const price = rules.priceOf(state, source, houseRules());
  const raiseObstacle = rules.whyNotRaise(state, source, houseRules());
  const proof = state.eligible.get(id);
  const why = (obstacle: string | null) => obstacle && t(develop.obstacleKey(obstacle, type));
  return {
    ...source,
    levelled,
    specialties: specialties.join(", "),
    next: (level ?? 0) + 1,
    price,
    cost: levelled && price !== DEFAULT_RULES.developmentPrices.level && plural("SF.Count.development", price),
    eligible: proof && evidenceText(proof, type),
    waiting: !proof && waiting && evidenceText(waiting, type),
    whyNot: levelled && raiseObstacle !== "points" && why(raiseObstacle),
    whyKept: why(rules.whyNotTrade(state, source)),
    mayRaise: levelled && !raiseObstacle,
    owed: rules.specialtiesOwed(source, 1) > 0,
    droppable: rules.specialtiesOwed(source, -1) < 0 && specialties.length > 1 && specialties.toReversed(),
    mayTrait: type === "skill" && !rules.whyNotImprove(state, source, prices.trait),
    open: expanded.has(`develop-${id}`),
    mayConfirm: game.user.isGM && levelled && !proof,
  };
}

export function developmentContext({ expanded }: ActorSheetBase, data: FortuneActorData) {
  const { parent: actor, tally } = data;
  const points = tally.development;
  const waived = rules.waivedPoints(tally);
  const open = expanded.has("develop");
  const sources = open ? itemSourcesOf(actor) : [];
  const evidence = open ? evidenceToJudge(data) : null;
  const list = (type: string) => ({
    type,
    rows: sources
      .filter((source) => source.type === type)
      .map((source) => rowView(tally, source, expanded, evidence?.get(source.id))),
  });
  return {
    open,
    points: Math.max(0, points),
    flagged: points !== 0,
    status: plural(points < 0 ? "SF.Develop.Debt" : "SF.Develop.Unspent", Math.abs(points)),
    waived: waived > 0 && plural("SF.Develop.Waived", waived),
    columns: [["skill", "trait"].map(list), ["feat", "stuff", "connection"].map(list)],
    types: optionsOf(rules.LEVELLED, "TYPES.Item", "skill"),
  };
}

/** The level that the row showed. */
const shownLevel = ({ data: { level } }: Control) => (level ? Number(level) : undefined);

export const developmentActions: Actions<ActorSheetBase> = {
  raiseLevel: (sheet, control) =>
    develop.raiseLevel(itemAt(sheet, control), control.fields.specialty, shownLevel(control)),
  tradeIn: (sheet, control) => develop.tradeIn(itemAt(sheet, control), control.fields.dropped, shownLevel(control)),
  takeTrait: (sheet, control) => takeTrait(itemAt(sheet, control), control.fields.trait),
  declareItem: ({ actor }, { fields: { type = "", name } }) => develop.declareItem(actor, type, name),
  makeEligible: (sheet, control) => develop.makeEligible(itemAt(sheet, control)),
  setPrice: (sheet, control) => develop.setPrice(itemAt(sheet, control), control.value),
  setDevelopment: ({ actor }, { value }) => develop.setDevelopment(actor, value),
};
