import { mayRead } from "../foundry/audience";
import { mayActFor } from "../foundry/guards";
import { t } from "../foundry/text";
import type { Actions } from "../ui/view";
import type { LedgerModel } from "./ledger-model";
import { firstOpenSeq, inOrder, isUndone, type Entry, type Ledger } from "./rules/entries";
import { mayUndoEntry, undoEntry } from "./undo";

const RECENT = 25;

/** The ledger as its player reads it, newest first, for the `sf-history` partial. Null while it is collapsed. */
export function historyContext<E extends Entry>(
  { actor, expanded }: { actor: Actor.Implementation; expanded: ReadonlySet<string> },
  model: LedgerModel & { ledger: Ledger<E> },
  describe: (entry: E) => Effect[] | null,
) {
  if (!expanded.has("history")) return null;
  const ledger: Ledger<E> = model.ledger;
  const lines = inOrder(ledger)
    .reverse()
    .flatMap((entry) => {
      const effects = entry.reason === "undo" || !(mayRead(entry) || actor.isOwner) ? null : describe(entry);
      return effects ? [{ entry, effects }] : [];
    });
  const shown = expanded.has("allHistory") ? lines : lines.slice(0, RECENT);
  const clock = new Intl.DateTimeFormat(game.i18n.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const lineView = ({ entry, effects }: (typeof lines)[number]) => {
    const { key, time, by } = entry;
    // An owner is shown what a private entry cost, but not what it was.
    const { reason, label } = mayRead(entry) ? entry : { reason: "private", label: "" };
    const undone = isUndone(ledger, key);
    return {
      key,
      when: time ? clock.format(time) : "",
      who: game.users.get(by)?.name ?? "",
      reason: t(`SF.Reason.${reason}`),
      label,
      effects,
      undone,
      mayUndo: mayActFor(actor) && mayUndoEntry(model, key),
    };
  };
  const start = firstOpenSeq(ledger, model.keptEntries);
  return {
    more: lines.length - shown.length,
    // Closed entries come last, under a heading that says why they have no Undo.
    periods: [
      { closed: false, lines: shown.filter(({ entry }) => entry.seq >= start).map(lineView) },
      { closed: true, lines: shown.filter(({ entry }) => entry.seq < start).map(lineView) },
    ].filter((period) => period.lines.length),
  };
}

export const historyActions: Actions<{ actor: Actor.Implementation }> = {
  undoEntry: ({ actor }, { value }) => undoEntry(actor, value),
};

export interface Effect {
  text: string;
  /** Drama is shown in gold. */
  gold?: boolean;
}
