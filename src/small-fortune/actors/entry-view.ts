import { signed, sum } from "../../common/numbers";
import { plural, t } from "../../foundry/text";
import type { Effect } from "../../ledger/history";
import { levelName } from "../rank-names";
import type { Change } from "../rules/record/entry";

/** What a Small Fortune ledger entry changed, in a few words each. */
export function effectsOf(change: Change): Effect[] {
  const { drama, development, uses, wounds, woundEdits, recharge, allowance, advance, ruling, carried } = change;
  const spent = sum(uses.map(({ count }) => count));
  const texts = [
    change.hit && t("SF.Damage.Hit", { level: levelName(change.hit.level) }),
    development && plural("SF.Count.development", development, { count: signed(development) }),
    spent && plural("SF.Count.uses", spent, { count: signed(-spent) }),
    recharge && t("SF.History.Recharged"),
    allowance && !carried && t("SF.Session.Allowance", { count: allowance }),
    advance?.levels && !development && t("SF.Roll.Free"),
    ...(advance?.specialties ?? []),
    !carried && ruling?.eligible.length && t("SF.Develop.MadeEligible", { count: ruling.eligible.length }),
    ...(carried ? [] : (ruling?.prices ?? [])).map(({ points }) => plural("SF.Count.development", points)),
    ...wounds.map(({ level }) => t("SF.Damage.Wound", { level: levelName(level) })),
    ...woundEdits.map(({ level }) => level && t("SF.History.Now", { level: levelName(level) })),
  ].flatMap((text) => (text ? [{ text }] : []));
  return [
    ...(drama ? [{ text: plural("SF.Count.drama", drama, { count: signed(drama) }), gold: true }] : []),
    ...texts,
  ];
}
