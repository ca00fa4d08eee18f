// Development on the sheet: the context and actions of the `sf-development` partial.
import * as develop from "../../actions/develop";
import { piecesOf } from "../../actions/pieces";
import { takeTrait } from "../../actions/take-trait";
import { counted, t } from "../../host/text";
import type { FortuneActorData } from "../../models/actors/fortune-actor";
import * as rules from "../../rules/small-fortune/development";
import type { Tally } from "../../rules/small-fortune/tally";
import { evidenceText } from "../evidence-view";
import { optionsOf } from "../options";
import type { Actions, Control } from "../view";
import { itemAt } from "./actor";
import type { FortuneActorSheet } from "./sheets";

function rowView(state: Tally, piece: rules.OwnPiece, unfolded: ReadonlySet<string>) {
  const { id, type, level, specialties = [] } = piece;
  const levelled = level !== undefined;
  const [raiseBar, tradeBar] = [rules.raiseBar(state, piece), rules.tradeBar(state, piece)];
  const proof = state.eligible.get(id);
  const waiting = state.evidence.get(id);
  const why = (bar: string | null) => bar && t(develop.barKey(bar, type));
  return {
    ...piece,
    levelled,
    specialties: specialties.join(", "),
    next: (level ?? 0) + 1,
    price: rules.priceOf(state, id),
    cost: rules.priceOf(state, id) !== 1 && counted("SF.Count.development", rules.priceOf(state, id)),
    eligible: proof && evidenceText(proof, type),
    waiting: !proof && waiting && evidenceText(waiting, type),
    whyNot: levelled && raiseBar !== "points" && why(raiseBar),
    whyKept: why(tradeBar),
    mayRaise: levelled && !raiseBar,
    owed: rules.specialtiesOwed(piece, 1) > 0,
    droppable: rules.specialtiesOwed(piece, -1) < 0 && specialties.length > 1 && specialties.toReversed(),
    mayTrait: type === "skill" && !rules.improveBar(state, piece, 1),
    open: unfolded.has(`develop-${id}`),
    mayConfirm: game.user.isGM && levelled && !proof,
  };
}

export function developmentContext({ unfolded }: FortuneActorSheet, { parent: actor, tally }: FortuneActorData) {
  const points = tally.development;
  const waived = rules.waivedPoints(tally);
  const open = unfolded.has("develop");
  const pieces = open ? piecesOf(actor) : [];
  const list = (type: string) => ({
    type,
    rows: pieces.filter((piece) => piece.type === type).map((piece) => rowView(tally, piece, unfolded)),
  });
  return {
    open,
    points: Math.max(0, points),
    flagged: points !== 0,
    status: counted(points < 0 ? "SF.Develop.Debt" : "SF.Develop.Unspent", Math.abs(points)),
    waived: waived > 0 && counted("SF.Develop.Waived", waived),
    columns: [["skill", "trait"].map(list), ["feat", "stuff", "connection"].map(list)],
    types: optionsOf(rules.LEVELLED, "TYPES.Item", "skill"),
  };
}

/** The level that the row showed. */
const shownLevel = ({ data: { level } }: Control) => (level ? Number(level) : undefined);

export const developmentActions: Actions<FortuneActorSheet> = {
  raiseLevel: (sheet, control) =>
    develop.raiseLevel(itemAt(sheet, control), control.fields.specialty, shownLevel(control)),
  tradeIn: (sheet, control) => develop.tradeIn(itemAt(sheet, control), control.fields.dropped, shownLevel(control)),
  takeTrait: (sheet, control) => takeTrait(itemAt(sheet, control), control.fields.trait),
  declareItem: ({ actor }, { fields: { type = "", name } }) => develop.declareItem(actor, type, name),
  makeEligible: (sheet, control) => develop.makeEligible(itemAt(sheet, control)),
  setPrice: (sheet, control) => develop.setPrice(itemAt(sheet, control), control.value),
  setDevelopment: ({ actor }, { value }) => develop.setDevelopment(actor, value),
};
