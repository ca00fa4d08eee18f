// Asks how an entry that was typed on a sheet is meant.
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneDialog } from "../../ui/window";
import { doubtText, questionView } from "./question-view";
import type { Question } from "./rules/questions";

const actions: Actions<ReadingDialog> = {
  chooseReading: (dialog, { data: { kind = "" } }) => dialog.finish(() => kind),
};

/** Answers with the kind of the chosen reading. */
export class ReadingDialog extends FortuneDialog<string> {
  static override DEFAULT_OPTIONS = {
    window: { title: "SF.Reading.Title", icon: "fa-solid fa-circle-question" },
    position: { width: 420 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/stat-blocks/reading-dialog") };

  constructor(readonly question: Question) {
    super();
  }

  protected override async _prepareContext() {
    return { ...questionView(this.question), text: doubtText(this.question), dialog: true };
  }
}
