import { systemPath } from "../foundry/system";

/** The address of a template, from its path under templates/ without ".hbs". */
export const templatePath = (template: string): string => systemPath(`templates/${template}.hbs`);

/** Vite lists the files when it builds, so a new template is preloaded with no further change. */
const FILES = Object.keys(import.meta.glob("/templates/**/*.hbs"));

const partials = new Map<string, string>();

/** Makes each `<folder>/<name>.hbs` the partial `{{> sf-<name>}}`. Call it during "init". */
export function registerPartials(folder: string, names: string[]): void {
  for (const name of names) partials.set(`sf-${name}`, templatePath(`${folder}/${name}`));
}

async function load(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  await loadTemplates(FILES.map((file) => systemPath(file.slice(1))));
  for (const [name, path] of partials) Handlebars.registerPartial(name, await getTemplate(path));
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
