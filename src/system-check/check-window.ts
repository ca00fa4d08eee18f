import { notify, plural, t } from "../foundry/text";
import { handlers, part } from "../ui/application";
import type { Actions } from "../ui/view";
import { FortuneWindow } from "../ui/window";
import { printResult, printSample } from "./checks/printing";
import { errorText } from "./error-text";
import { grouped, reportOf } from "./report";
import { runChecks, type Progress, type Result } from "./run";

const ICONS = { failed: "xmark", passed: "check", noted: "info", untested: "question" };

/** It outlives the window, since a run goes on to tidy up when that is closed. */
const state = {
  progress: null as Progress | null,
  results: [] as Result[],
  /** The GM's answer about printing, and whether a print dialog has been asked for. */
  print: { tried: false, result: null as Result | null },
};
let shown: CheckWindow | undefined;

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

const actions: Actions<CheckWindow> = {
  async run() {
    if (state.progress) return;
    update({ results: [], print: { tried: false, result: null } });
    try {
      state.results = await runChecks((progress) => update({ progress }));
    } finally {
      update({ progress: null });
    }
    if (!shown?.rendered) notify(`${t("SF.Check.Title")}: ${verdict().text}`);
  },
  print() {
    state.print.tried = true;
    // Not awaited: if it never ends, the GM must still be able to say so.
    printSample().catch((error: unknown) => answerPrint(printResult("failed", errorText(error))));
  },
  printed: () => answerPrint(printResult("passed")),
  notPrinted: () => answerPrint(printResult("failed", t("SF.Check.Print.Failed"))),
  async copy() {
    await game.clipboard.copyPlainText(reportOf(allResults()));
    notify(t("SF.Check.Copied"));
  },
};

class CheckWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-check",
    window: { title: "SF.Check.Title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("system-check/check-window") };

  protected override async _prepareContext() {
    const { progress, print } = state;
    return {
      progress,
      print,
      verdict: verdict(),
      groups: grouped(allResults())
        .filter(({ rows }) => rows.length)
        .map((group) => ({ ...group, icon: ICONS[group.status] })),
    };
  }
}

export async function openCheck(): Promise<void> {
  shown = await new CheckWindow().open();
}
