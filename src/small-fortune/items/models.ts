import { flag, integer, labelled, list, notesSchema, nullableSchema, oneOf, text } from "../../foundry/fields";
import { boughtSchema } from "../actors/entry-schema";
import { TRACKS } from "../rules/damage";
import { MAX_LEVEL, STUFF_MODES } from "../rules/rolls/plan";

const plain = () => labelled(notesSchema());
const bought = () => labelled({ ...notesSchema(), bought: nullableSchema(boughtSchema()) });
const levelled = () => labelled({ ...bought(), level: integer(1, 0, MAX_LEVEL) });
const skill = () => labelled({ ...levelled(), specialties: list(text()) });
const feat = () => labelled({ ...levelled(), involuntary: flag(), constant: flag() });
const stuff = () => labelled({ ...levelled(), mode: oneOf(STUFF_MODES), track: oneOf(["none", ...TRACKS]) });

const { TypeDataModel } = foundry.abstract;

export class TraitData extends TypeDataModel<ReturnType<typeof bought>, Item.Implementation> {
  static override defineSchema = bought;
}

export class SkillData extends TypeDataModel<ReturnType<typeof skill>, Item.Implementation> {
  static override defineSchema = skill;
}

export class FeatData extends TypeDataModel<ReturnType<typeof feat>, Item.Implementation> {
  static override defineSchema = feat;
}

export class StuffData extends TypeDataModel<ReturnType<typeof stuff>, Item.Implementation> {
  static override defineSchema = stuff;
}

export class ConnectionData extends TypeDataModel<ReturnType<typeof levelled>, Item.Implementation> {
  static override defineSchema = levelled;
}

export class GoalData extends TypeDataModel<ReturnType<typeof plain>, Item.Implementation> {
  static override defineSchema = plain;
}
