import { Refusal } from "../foundry/text";
import { ask, watchActor, type WindowSetup } from "../ui/window";

interface Form<Fields, Answer> extends Pick<WindowSetup<never, never>, "title" | "icon" | "opener" | "watch"> {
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

/** A dialog with a live preview. A refusal leaves it open with all that was typed. Null if it is closed. */
export function askForm<Fields extends object, Answer>(form: Form<Fields, Answer>): Promise<Answer | null> {
  return ask<Fields, Answer>({
    watch: form.actor && watchActor(form.actor),
    ...form,
    width: 440,
    state: form.fields,
    view: {
      template: `fortunes-die/${form.template}`,
      context: ({ held }) => ({ ...held, ...form.context(held), ...attempt(() => form.preview(held)) }),
      actions: {
        edit: ({ held }, { name, value, checked }) => Object.assign(held, { [name]: checked ?? value }),
        submit: (dialog) => dialog.finish(() => form.submit(dialog.held)),
      },
    },
  });
}
