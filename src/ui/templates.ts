import { systemPath } from "../foundry/system";

/** The address of a template, from its path under templates/ without ".hbs". */
export const templatePath = (template: string): string => systemPath(`templates/${template}.hbs`);

const loading: Promise<unknown>[] = [];

/** Fetches templates during "init", so that no click has to wait for one. */
export function preloadTemplates(...templates: string[]): void {
  loading.push(foundry.applications.handlebars.loadTemplates(templates.map(templatePath)));
}

/** Makes each `<folder>/<name>.hbs` the partial `{{> sf-<name>}}`. */
export function registerPartials(folder: string, names: string[]): void {
  const paths = names.map((name) => [`sf-${name}`, templatePath(`${folder}/${name}`)]);
  loading.push(foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

/** Await this before rendering a template that uses partials. */
export const templatesLoaded = (): Promise<unknown> => Promise.all(loading);
