import { publicName, refTo } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { notify, parseInteger, t } from "../../foundry/text";
import { postAfterEntries, summary } from "../../ledger/post";
import { writeLedgers } from "../../ledger/write";
import { d20Party, type D20Data } from "../actors/actor-model";
import { ownD20, readAbility } from "../actors/guards";
import type { D20Draft } from "../rules/tally";
import { changeText, nameOf } from "../words";
import { readAmount, rollAmount } from "./amount";
import { makeChange, notifyNoChange, previewChange, type Changed } from "./change";

const MAX_DAYS = 365;

export interface Rest {
  days?: unknown;
  /** Complete bed rest, which heals twice as fast. */
  bed?: boolean;
}

export const restDraft = ({ days = 1, bed }: Rest): D20Draft<"d20Rest" | "d20BedRest"> & { amount: number } => ({
  reason: bed ? "d20BedRest" : "d20Rest",
  amount: parseInteger(days, "SF.D20.Days", 1, MAX_DAYS),
});

const gainsByRest = ({ stats, tally }: D20Data): boolean =>
  !tally.dead && Object.values(stats.scores).some(({ damage }) => damage);

export async function rest(actor: Actor.Implementation, options: Rest = {}): Changed {
  const data = ownD20(actor);
  const draft = restDraft(options);
  if (gainsByRest(data)) return makeChange(actor, draft);
  return notifyNoChange(data.tally.dead ? "SF.D20.Notice.Dead" : "SF.D20.Notice.Rested", actor);
}

/** The GM rests the whole party, with one write to the actors and one card. */
export async function restParty(options: Rest = {}): Changed {
  requireGM();
  const draft = restDraft(options);
  const resting = d20Party().filter(gainsByRest);
  if (!resting.length) {
    notify(t("SF.D20.Notice.PartyRested"));
    return null;
  }
  const actors = resting.map(({ parent }) => parent);
  const outcomes = resting.map((data) => ({ actor: refTo(data.parent), ...previewChange(data, draft) }));
  const id = foundry.utils.randomID();
  const content = summary(
    actors.map(publicName).join(", "),
    t(`SF.Reason.${draft.reason}`),
    changeText({ ...draft, ability: "" }),
  );
  await writeLedgers(resting.map((data) => [data, { entries: { [id]: draft } }]));
  const message = await postAfterEntries(resting, { type: "d20Change", id, system: { ...draft, outcomes }, content });
  for (const actor of actors) callHook("smallFortune.d20Change", actor, draft, message);
  return message;
}

export interface Restoration {
  ability?: unknown;
  amount?: unknown;
  /** Lesser restoration, which never touches drain. */
  lesser?: boolean;
}

export const restorationReason = (lesser = false) => (lesser ? "d20LesserRestoration" : "d20Restoration");

/** Restoration gives back drain first, then damage. */
export async function restore(actor: Actor.Implementation, given: Restoration = {}): Changed {
  const { stats, tally } = ownD20(actor);
  const ability = readAbility(given.ability);
  const formula = readAmount(given.amount);
  const { damage, drain } = stats.scores[ability];
  if (tally.dead) return notifyNoChange("SF.D20.Notice.Dead", actor);
  if (!damage && (given.lesser || !drain)) {
    const why = drain ? "SF.D20.Notice.OnlyDrain" : "SF.D20.Notice.Whole";
    return notifyNoChange(why, actor, { ability: nameOf(ability) });
  }
  return makeChange(actor, { reason: restorationReason(given.lesser), ability }, await rollAmount(formula));
}
