import { openFrom } from "./open-sheet";

/** Asks a yes-or-no question in plain text, in the opener's browser window. Closing the dialog is no. */
export function confirm(title: string, question: string, opener?: object): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const dialog = new foundry.applications.api.DialogV2({
      window: { title },
      position: { width: 400 },
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
      buttons: [
        { action: "yes", label: "SF.Confirm.Yes", icon: "fa-solid fa-check" },
        { action: "no", label: "SF.Confirm.No", icon: "fa-solid fa-xmark", default: true },
      ],
      submit: async (answer) => resolve(answer === "yes"),
    });
    dialog.addEventListener("close", () => resolve(false));
    openFrom(dialog, opener).catch(reject);
  });
}
