import { systemPath } from "../foundry/system";

/** The address of a template, from its path under templates/ without ".hbs". */
export const templatePath = (template: string): string => systemPath(`templates/${template}.hbs`);

/** Vite lists the files when it builds, so a new template is preloaded with no further change. */
const FILES = Object.keys(import.meta.glob("/templates/**/*.hbs"));

/** Each `<folder>/<name>.hbs` is also the partial `{{> sf-<name>}}`, so a partial needs a file name of its own. */
async function load(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const paths = FILES.map((file) => systemPath(file.slice(1)));
  await loadTemplates(paths);
  for (const path of paths) Handlebars.registerPartial(path.replace(/.*\/(.*)\.hbs/, "sf-$1"), await getTemplate(path));
}

let loading: Promise<void> | undefined;

/** Fetches every template once, starting during "init". After a failure, the next screen to be drawn tries again. */
export function preloadTemplates(): Promise<void> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
