import { counted, levelName, t } from "../host/text";
import { signed, sum } from "../rules/numbers";
import type { Change } from "../rules/small-fortune/tally";

export interface Effect {
  text: string;
  /** Drama is shown in gold. */
  gold?: boolean;
}

/** What a Small Fortune ledger entry changed, in a few words each. */
export function effectsOf({ drama, development, uses, wounds, mends, recharge }: Change): Effect[] {
  const spent = sum(uses.map(({ count }) => count));
  const texts = [
    development && counted("SF.Count.development", development, { count: signed(development) }),
    spent && counted("SF.Count.uses", spent, { count: signed(-spent) }),
    recharge && t("SF.History.Recharged"),
    ...wounds.map(({ level }) => t("SF.Damage.Wound", { level: levelName(level) })),
    ...mends.map(({ level }) => level && t("SF.History.Now", { level: levelName(level) })),
  ].flatMap((text) => (text ? [{ text }] : []));
  return [
    ...(drama ? [{ text: counted("SF.Count.drama", drama, { count: signed(drama) }), gold: true }] : []),
    ...texts,
  ];
}
