import { comparable } from "../../common/words";
import { ownActor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { ABILITIES, type Ability } from "../rules/ability";
import { d20Data, type D20Data } from "./actor-model";

export const requireD20 = (actor: Actor.Implementation): D20Data =>
  d20Data(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });

/** The Fortune's Die data of an actor that the user may act for. */
export const ownD20 = (given: unknown): D20Data => requireD20(ownActor(given));

/** One of some codes, given as the code or as its name under `prefix`, in any letter case. */
export function readCode<Code extends string>(given: unknown, codes: readonly Code[], prefix: string): Code {
  const wanted = comparable(String(given));
  return (
    codes.find((code) => [code, t(`${prefix}.${code}`)].some((name) => comparable(name) === wanted)) ??
    refuse("SF.D20.Refusal.Code", { codes: codes.join(", "), value: String(given).slice(0, 40) })
  );
}

export const readAbility = (given: unknown): Ability => readCode(given, ABILITIES, "SF.D20.Name");
