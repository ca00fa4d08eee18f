import { Refusal } from "../foundry/text";
import { handlers, part } from "../ui/application";
import type { Actions } from "../ui/view";
import { FortuneDialog, watchActor, type Watch } from "../ui/window";

interface Form<Fields, Answer> {
  title: string;
  icon: string;
  opener?: object;
  /** By default, the actor. */
  watch?: Watch;
  /** The path under templates/fortunes-die/. */
  template: string;
  actor?: Actor.Implementation;
  /** What its named controls hold, as typed. */
  fields: Fields;
  context(fields: Fields): object;
  /** What the fields would do. A refusal is shown in its place. */
  preview(fields: Fields): object | null;
  submit(fields: Fields): Promise<Answer>;
}

function attempt(preview: () => object | null) {
  try {
    return { preview: preview() };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

const actions: Actions<FormDialog<object, unknown>> = {
  edit: ({ setup }, { name, value, checked }) => Object.assign(setup.fields, { [name]: checked ?? value }),
  submit: (dialog) => dialog.finish(() => dialog.setup.submit(dialog.setup.fields)),
};

class FormDialog<Fields extends object, Answer> extends FortuneDialog<Answer> {
  static override DEFAULT_OPTIONS = { position: { width: 440 }, actions: handlers(actions) };

  constructor(readonly setup: Form<Fields, Answer>) {
    super({ window: { icon: setup.icon } });
  }

  override get title(): string {
    return this.setup.title;
  }

  protected override get watched(): Watch {
    const { watch, actor } = this.setup;
    return watch ?? (actor ? watchActor(actor) : {});
  }

  protected override _configureRenderParts() {
    return { form: part(`fortunes-die/${this.setup.template}`) };
  }

  protected override async _prepareContext() {
    const { setup } = this;
    return { ...setup.fields, ...setup.context(setup.fields), ...attempt(() => setup.preview(setup.fields)) };
  }
}

/** A dialog with a live preview. A refusal leaves it open with all that was typed. Null if it is closed. */
export const askForm = <Fields extends object, Answer>(form: Form<Fields, Answer>): Promise<Answer | null> =>
  new FormDialog(form).ask(form.opener);
