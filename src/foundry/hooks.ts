/** The system's hooks, by name. Each action adds its own here with `declare module`. */
export interface FortuneHooks {}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends FortuneHooks {}
  }
}

/** Tells modules that an action has happened. It is called on the acting client only. */
export function callHook<Name extends keyof FortuneHooks>(name: Name, ...args: Parameters<FortuneHooks[Name]>): void {
  Hooks.callAll(name, ...(args as Hooks.HookParameters<Name>));
}
