// Loads ES modules afresh into each seat's window. V8 compiles a module anew for every window, but a script only
// once, so each module is rewritten as a CommonJS script that all the windows of this process share.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { rolldown } from "rolldown";

const BUILT_INS = `Object, Array, Map, Set, WeakMap, WeakSet, WeakRef, Math, Number, String, Boolean, Symbol, JSON, Promise,
  Proxy, Reflect, RegExp, Error, Date, document`;
const FOUNDRY_GLOBALS = ["game", "foundry", "ui", "canvas", "CONFIG", "CONST", "Hooks"];

// Reading a global of a vm context goes through a slow interceptor; a lexical binding does not.
const FAST_GLOBALS = new Script(`
  const { ${BUILT_INS} } = globalThis;
  let ${FOUNDRY_GLOBALS.join()};
  ({ ${FOUNDRY_GLOBALS.map((name) => `get ${name}() { return ${name}; }, set ${name}(value) { ${name} = value; }`).join()} })`);

const compiled = new Map();

/** A script for `entry` and for each module that it imports, by file. */
async function compile(entry) {
  const bundle = await rolldown({
    input: entry,
    treeshake: false,
    logLevel: "silent",
    optimization: { inlineConst: false },
    transform: { define: { "import.meta.url": "__moduleUrl" } },
  });
  const { output } = await bundle.generate({
    format: "cjs",
    preserveModules: true,
    preserveModulesRoot: dirname(entry),
    dynamicImportInCjs: false,
    exports: "named",
  });
  await bundle.close();
  const scripts = new Map();
  for (const { fileName, code } of output) {
    const filename = join(dirname(entry), fileName);
    scripts.set(
      filename,
      new Script(`(function (exports, require, __moduleUrl) {"use strict";${code}\n})`, { filename }),
    );
  }
  return scripts;
}

function scriptsFor(entry) {
  const key = `${entry}\n${readFileSync(entry, "utf8")}`;
  if (!compiled.has(key)) compiled.set(key, compile(entry));
  return compiled.get(key);
}

/** Gives `load(file)`, which imports a module into one window. `urlOf(file)` is a module's import.meta.url. */
export function moduleLoader(context, { track, urlOf }) {
  Object.defineProperties(context, Object.getOwnPropertyDescriptors(FAST_GLOBALS.runInContext(context)));
  const modules = new Map();

  function evaluate(file, scripts) {
    if (!modules.has(file)) {
      modules.set(file, {});
      const require = (specifier) => evaluate(join(dirname(file), specifier), scripts);
      scripts.get(file).runInContext(context)(modules.get(file), require, urlOf(file));
    }
    return modules.get(file);
  }

  return (file) => track(scriptsFor(file).then((scripts) => evaluate(file, scripts)));
}
