/** This client's boot options and manifest, and the means of being strict. The interface half receives it too. */
export const env = {
  core: 14,
  typedDice: [],
  randomUniform: Math.random,
  onFault: (error) => console.error(error),
  track: (promise) => promise,
  rendering: synchronousScope(),
  fault,
  refuse,
  retire,
  strict,
  guardRender,
};

/** Records a fault, which fails the test even if the system catches the error. */
export function fault(error) {
  const thrown = typeof error === "string" ? new Error(error) : error;
  env.onFault(thrown);
  return thrown;
}

export function refuse(message) {
  throw fault(message);
}

/** Makes any use of a deprecated member a fault. */
export function retire(object, name, advice) {
  const use = () => refuse(`${name} is deprecated or removed in v${env.core}: ${advice}`);
  Object.defineProperty(object, name, { get: use, set: use, configurable: true, enumerable: false });
}

// What promises, JSON, Handlebars and test runners ask of any object.
const PROBES = /^(then|toJSON|toHTML|length|nodeType|tagName|hasAttribute|asymmetricMatch|inspect|[$@_]{2}.*)$/;

/** Reading a member that the object lacks is a fault, unless it is listed as one that may be absent. */
export function strict(name, object, mayBeAbsent = []) {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (mayBeAbsent.includes(key) || PROBES.test(key)) return undefined;
      return refuse(`${name}.${key} is not part of the stand-in's v${env.core}`);
    },
  });
}

/** Runs rendering code, in which any write is a fault. */
function guardRender(render) {
  const scope = { open: true };
  const close = () => (scope.open = false);
  const result = env.rendering.run(scope, render);
  if (typeof result?.then === "function") result.then(close, close);
  else close();
  return result;
}

/** A browser cannot follow code across an await, so there the guard ends at the first one. */
function synchronousScope() {
  const scopes = [];
  return {
    getStore: () => scopes.at(-1),
    run(scope, render) {
      scopes.push(scope);
      try {
        return render();
      } finally {
        scopes.pop();
      }
    },
  };
}
