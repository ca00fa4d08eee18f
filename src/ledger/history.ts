import { mayActFor } from "../foundry/guards";
import { t } from "../foundry/text";
import type { FortuneActorSheet } from "../ui/sheets/sheets";
import type { Actions } from "../ui/view";
import type { LedgerModel } from "./ledger-model";
import { inOrder, isUndone, lastStart, type Entry } from "./rules/entries";
import { mayUndoEntry, undoEntry } from "./undo";

const RECENT = 25;

/** The ledger as its player reads it, newest first, for the `sf-history` partial. Null while it is folded. */
export function historyContext<Change extends object>(
  { actor, expanded }: FortuneActorSheet,
  model: LedgerModel<Change>,
  describe: (entry: Entry & Change) => Effect[] | null,
) {
  if (!expanded.has("history")) return null;
  const { ledger } = model;
  const lines = inOrder(ledger)
    .reverse()
    .flatMap((entry) => {
      const effects = entry.reason === "undo" ? null : describe(entry);
      return effects ? [{ entry, effects }] : [];
    });
  const shown = expanded.has("allHistory") ? lines : lines.slice(0, RECENT);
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
      mayUndo: !undone && reason !== "opening" && mayActFor(actor) && mayUndoEntry(model, key),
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

export interface Effect {
  text: string;
  /** Drama is shown in gold. */
  gold?: boolean;
}
