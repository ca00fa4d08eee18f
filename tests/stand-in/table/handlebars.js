import { runInThisContext } from "node:vm";
import Handlebars from "handlebars";

const precompiled = new Map();

function precompile(source, options) {
  const key = JSON.stringify(options) + source;
  if (!precompiled.has(key))
    precompiled.set(key, runInThisContext(`(${Handlebars.precompile(source, { ...options })})`));
  return precompiled.get(key);
}

/** A Handlebars with helpers and partials of its own. Each template is compiled once for the process, at first use. */
export function createHandlebars() {
  const handlebars = Handlebars.create();
  handlebars.compile = (source, options = {}) => {
    let template;
    return (data, runtime) => (template ??= handlebars.template(precompile(source, options)))(data, runtime);
  };
  return handlebars;
}
