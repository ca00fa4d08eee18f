import { notify, plural, t } from "../foundry/text";
import type { View } from "../ui/view";
import { showWindow, type FortuneWindow } from "../ui/window";
import { printResult, printSample } from "./checks/printing";
import { errorText } from "./error-text";
import { grouped, reportOf } from "./report";
import { runChecks, type Progress, type Result } from "./run";

const ICONS = { failed: "xmark", passed: "check", noted: "info", untested: "question" };

/** It outlives the window, since a run goes on to tidy up when that is closed. */
const state = {
  progress: null as Progress | null,
  results: [] as Result[],
  /** The GM's word on printing, and whether a print dialog has been asked for. */
  print: { tried: false, result: null as Result | null },
};
let shown: FortuneWindow<typeof state> | undefined;

function update(change: Partial<typeof state>): void {
  Object.assign(state, change);
  if (shown?.rendered) void shown.render();
}

const allResults = (): Result[] =>
  state.results.length
    ? [...state.results, state.print.result ?? printResult("untested", t("SF.Check.Skip.print"))]
    : [];

function verdict() {
  const failed = allResults().filter(({ status }) => status === "failed").length;
  return { failed, text: failed ? plural("SF.Check.Failures", failed) : t("SF.Check.NoFailures") };
}

const answerPrint = (result: Result): void => update({ print: { tried: true, result } });

const view: View<FortuneWindow<typeof state>> = {
  template: "system-check/check-window",

  context: ({ held: { progress, print } }) => ({
    progress,
    print,
    verdict: verdict(),
    groups: grouped(allResults())
      .filter(({ rows }) => rows.length)
      .map((group) => ({ ...group, icon: ICONS[group.status] })),
  }),

  actions: {
    async run({ held }) {
      if (held.progress) return;
      update({ results: [], print: { tried: false, result: null } });
      try {
        held.results = await runChecks((progress) => update({ progress }));
      } finally {
        update({ progress: null });
      }
      if (!shown?.rendered) notify(`${t("SF.Check.Title")}: ${verdict().text}`);
    },
    print({ held }) {
      held.print.tried = true;
      // Not awaited: if it never ends, the GM must still be able to say so.
      printSample().catch((error: unknown) => answerPrint(printResult("failed", errorText(error))));
    },
    printed: () => answerPrint(printResult("passed")),
    notPrinted: () => answerPrint(printResult("failed", t("SF.Check.Print.Failed"))),
    async copy() {
      await game.clipboard.copyPlainText(reportOf(allResults()));
      notify(t("SF.Check.Copied"));
    },
  },
};

export async function openCheck(): Promise<void> {
  shown = await showWindow({
    id: "check",
    title: t("SF.Check.Title"),
    icon: "fa-solid fa-stethoscope",
    width: 560,
    view,
    state,
  });
}
