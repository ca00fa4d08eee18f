import { counted, notify, t } from "../../host/text";
import type { View } from "../view";
import { showWindow, type FortuneWindow } from "../windows/window";
import { grouped, reportOf } from "./report";
import { runChecks, type Result } from "./run";

const ICONS = { failed: "xmark", passed: "check", noted: "info", untested: "question" };

/** It outlives the window, since a run goes on to tidy up when that is closed. */
const state: { progress: { done: number; total: number } | null; results: Result[] } = { progress: null, results: [] };
let shown: FortuneWindow<typeof state> | undefined;

function showProgress(progress: typeof state.progress): void {
  state.progress = progress;
  if (shown?.rendered) void shown.render();
}

const view: View<FortuneWindow<typeof state>> = {
  template: "windows/check",

  context({ held: { progress, results } }) {
    const failed = results.filter(({ status }) => status === "failed").length;
    const groups = grouped(results).filter(({ rows }) => rows.length);
    return {
      progress,
      failed,
      verdict: failed ? counted("SF.Check.Failures", failed) : t("SF.Check.NoFailures"),
      groups: groups.map((group) => ({ ...group, icon: ICONS[group.status] })),
    };
  },

  actions: {
    async run({ held }) {
      if (held.progress) return;
      held.results = [];
      try {
        held.results = await runChecks((done, total) => showProgress({ done, total }));
      } finally {
        showProgress(null);
      }
    },
    async copy({ held }) {
      await game.clipboard.copyPlainText(reportOf(held.results));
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
