import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Script, SourceTextModule } from "node:vm";

// Reading a global of a vm context goes through a slow interceptor; a lexical binding does not.
const SHORTCUTS = new Script("const { Object, Array, Map, Set, Math, Number, String, Symbol, JSON } = globalThis;");

/** Gives `load(file)`, which imports ES modules afresh into one window. `urlOf(file)` is their import.meta.url. */
export function moduleLoader(context, { track, urlOf }) {
  SHORTCUTS.runInContext(context);
  const modules = new Map();
  let linking = Promise.resolve();

  const resolve = (specifier, { identifier }) => fileURLToPath(new URL(specifier, pathToFileURL(identifier)));

  function moduleAt(file) {
    if (!modules.has(file)) {
      const module = new SourceTextModule(readFileSync(file, "utf8"), {
        context,
        identifier: file,
        initializeImportMeta: (meta) => (meta.url = urlOf(file)),
        importModuleDynamically: (specifier, from) => load(resolve(specifier, from)),
      });
      modules.set(file, module);
    }
    return modules.get(file);
  }

  async function evaluate(file) {
    const module = moduleAt(file);
    const link = () => module.status === "unlinked" && module.link((name, from) => moduleAt(resolve(name, from)));
    // Node cannot link two graphs that share a module at the same time.
    await (linking = linking.then(link, link));
    await module.evaluate();
    return module;
  }

  const load = (file) => track(evaluate(file));
  return async (file) => (await load(file)).namespace;
}
