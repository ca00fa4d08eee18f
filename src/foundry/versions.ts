// Everything that differs between Foundry v13 and v14.

import { parseHTML } from "./html";

const isV14 = (): boolean => game.release.generation >= 14;

/** The v14 members we use, which the v13 type definitions lack. */
interface V14 {
  data: { operators: { ForcedDeletion: new () => object; ForcedReplacement: { create(value: object): object } } };
  settings: { get(namespace: "core", key: "messageMode"): string };
  hooks: { on(hook: "openDetachedWindow", listener: (id: string, opened: Window) => void): number };
  application: { renderChild(child: Openable): Promise<unknown> };
}

interface Openable {
  render(options: { force: boolean }): Promise<unknown>;
}

const operators = () => (foundry.data as typeof foundry.data & V14["data"]).operators;

/** The part of an update that deletes these keys from an object. */
export function deletion(keys: readonly string[]): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(keys.map((key) => [`-=${key}`, null]));
  const { ForcedDeletion } = operators();
  return Object.fromEntries(keys.map((key) => [key, new ForcedDeletion()]));
}

/** The part of an update that replaces an object, where Foundry would merge into it. */
export const replacement = (key: string, value: object): Record<string, unknown> =>
  isV14() ? { [key]: operators().ForcedReplacement.create(value) } : { [`==${key}`]: value };

/** The keys that such a part of an update sets or deletes. */
export const changedKeys = (change: object = {}): string[] => Object.keys(change).map((key) => key.replace("-=", ""));

/** The mode chosen under the chat box, by its v14 name. */
export function chatMode(): string {
  if (isV14()) return (game.settings as V14["settings"]).get("core", "messageMode");
  return String(game.settings.get("core", "rollMode")).replace(/roll$/, "");
}

/** What was sent from the chat box, as plain text. v14's box holds HTML. */
export function chatText(message: string): string {
  if (!isV14()) return message;
  return parseHTML(message.replace(/<br|<\/p/g, " $&")).textContent;
}

/** Opens a window. On v14 it appears in the same browser window as its opener, which may be detached. */
export function openWindow(child: Openable, opener?: object): Promise<unknown> {
  return opener && isV14() ? (opener as V14["application"]).renderChild(child) : child.render({ force: true });
}

/** Calls `prepare` with the page of each window that is detached from now on. v13 has none. */
export function onDetachedWindow(prepare: (page: Document) => void): void {
  (Hooks as typeof Hooks & V14["hooks"]).on("openDetachedWindow", (_id, opened) => prepare(opened.document));
}

/** The effect data that makes a token draw a status icon: v13 needs none, v14 "always show". */
export const alwaysShown = (): object => (isV14() ? { showIcon: 2 } : {});

/** Whether core keeps effects on their item and lets one be dropped on an item's sheet, as v14 does. */
export const itemsHoldEffects = isV14;
