import { mayActFor } from "../../actions/guards";
import { mayUndoEntry, undoEntry } from "../../actions/undo";
import { t } from "../../host/text";
import type { Keeper } from "../../models/ledger";
import { inOrder, isUndone, lastStart, type Entry } from "../../rules/ledger";
import type { Effect } from "../change-view";
import type { Actions } from "../view";
import type { FortuneActorSheet } from "./sheets";

const RECENT = 25;

/** The ledger as its player reads it, newest first, for the `sf-history` partial. Null while it is folded. */
export function historyContext<Change extends object>(
  { actor, unfolded }: FortuneActorSheet,
  keeper: Keeper<Change>,
  describe: (entry: Entry & Change) => Effect[] | null,
) {
  if (!unfolded.has("history")) return null;
  const { ledger } = keeper;
  const lines = inOrder(ledger)
    .reverse()
    .flatMap((entry) => {
      const effects = entry.reason === "undo" ? null : describe(entry);
      return effects ? [{ entry, effects }] : [];
    });
  const shown = unfolded.has("allHistory") ? lines : lines.slice(0, RECENT);
  const clock = new Intl.DateTimeFormat(game.i18n.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const lineView = ({ entry: { key, time, by, reason, label }, effects }: (typeof lines)[number]) => {
    const undone = isUndone(ledger, key);
    return {
      key,
      when: time ? clock.format(time) : "",
      who: game.users.get(by)?.name ?? "",
      reason: t(`SF.Reason.${reason}`),
      label,
      effects,
      undone,
      mayUndo: !undone && reason !== "opening" && mayActFor(actor) && mayUndoEntry(keeper, key),
    };
  };
  const start = lastStart(ledger);
  return {
    more: lines.length - shown.length,
    // What came before the last start of play stands apart, under the reason why it has no Undo.
    periods: [
      { closed: false, lines: shown.filter(({ entry }) => entry.seq >= start).map(lineView) },
      { closed: true, lines: shown.filter(({ entry }) => entry.seq < start).map(lineView) },
    ].filter((period) => period.lines.length),
  };
}

export const historyActions: Actions<FortuneActorSheet> = {
  undoEntry: ({ actor }, { value }) => undoEntry(actor, value),
};
