// Development on the sheet: the context and actions of the `sf-development` partial.
import { plural, t } from "../../foundry/text";
import { optionsOf } from "../../ui/options";
import { itemAt, type ActorSheetBase } from "../../ui/sheets/actor-sheet";
import type { Actions, Control } from "../../ui/view";
import type { FortuneActorData } from "../actors/actor-model";
import * as rules from "../rules/development/development";
import type { Tally } from "../rules/record/tally";
import * as develop from "./develop";
import { evidenceText } from "./evidence-view";
import { itemSourcesOf } from "./item-sources";
import { takeTrait } from "./take-trait";

function rowView(state: Tally, source: rules.OwnedItemSource, expanded: ReadonlySet<string>) {
  const { id, type, level, specialties = [] } = source;
  const levelled = level !== undefined;
  const [raiseBar, tradeBar] = [rules.whyNotRaise(state, source), rules.whyNotTrade(state, source)];
  const proof = state.eligible.get(id);
  const waiting = state.evidence.get(id);
  const why = (bar: string | null) => bar && t(develop.obstacleKey(bar, type));
  return {
    ...source,
    levelled,
    specialties: specialties.join(", "),
    next: (level ?? 0) + 1,
    price: rules.priceOf(state, id),
    cost: rules.priceOf(state, id) !== 1 && plural("SF.Count.development", rules.priceOf(state, id)),
    eligible: proof && evidenceText(proof, type),
    waiting: !proof && waiting && evidenceText(waiting, type),
    whyNot: levelled && raiseBar !== "points" && why(raiseBar),
    whyKept: why(tradeBar),
    mayRaise: levelled && !raiseBar,
    owed: rules.specialtiesOwed(source, 1) > 0,
    droppable: rules.specialtiesOwed(source, -1) < 0 && specialties.length > 1 && specialties.toReversed(),
    mayTrait: type === "skill" && !rules.whyNotImprove(state, source, 1),
    open: expanded.has(`develop-${id}`),
    mayConfirm: game.user.isGM && levelled && !proof,
  };
}

export function developmentContext({ expanded }: ActorSheetBase, { parent: actor, tally }: FortuneActorData) {
  const points = tally.development;
  const waived = rules.waivedPoints(tally);
  const open = expanded.has("develop");
  const sources = open ? itemSourcesOf(actor) : [];
  const list = (type: string) => ({
    type,
    rows: sources.filter((source) => source.type === type).map((source) => rowView(tally, source, expanded)),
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
