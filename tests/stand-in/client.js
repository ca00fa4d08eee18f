import { env } from "./core/env.js";
import { loadWorld, makeGame, onEvent } from "./core/game.js";
import { installGlobals } from "./core/globals.js";
import { Hooks } from "./core/hooks.js";
import { join, listen } from "./core/socket.js";

/**
 * Starts Foundry's stand-in on this global object and loads the built system, in Foundry's order.
 * Needs `{ core, connect, readText, importModule }`; see docs/dev/stand-in.md for the rest.
 */
export async function boot(options) {
  Object.assign(env, options);
  const session = await join();
  env.manifest = session.manifest;
  installGlobals();
  globalThis.game = makeGame(session);

  env.ui = await import("./ui/index.js");
  await env.ui.installInterface(env);
  await env.beforeSystem?.();
  for (const path of env.manifest.esmodules) await env.importModule(`systems/${env.manifest.id}/${path}`);

  Hooks.callAll("init");
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  loadWorld(session);
  Hooks.callAll("setup");
  await env.ui.startInterface(env);
  game.ready = true;
  listen(onEvent);
  Hooks.callAll("ready");
  return game;
}
