/** Asks a yes-or-no question in plain text. Closing the dialog is no. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return !!(await foundry.applications.api.DialogV2.confirm({ window: { title }, content }));
}
