import { plural, t } from "../../foundry/text";
import { rankName } from "../rank-names";
import type { Evidence } from "../rules/record/entry";

/** What an item did, such as "good, on 3 dice". Only the GM learns how a blind roll fell. */
export function evidenceText({ rank, pool, blind }: Evidence, type: string): string {
  if (blind && !game.user.isGM) return t("SF.Evidence.Hidden");
  if (rank === null) return t(type === "connection" ? "SF.Evidence.Invoked" : "SF.Evidence.Granted");
  const values = { rank: rankName(rank).toLocaleLowerCase(game.i18n.lang), dice: plural("SF.Count.dice", pool ?? 0) };
  return t(blind ? "SF.Evidence.Blind" : "SF.Evidence.Roll", values);
}
