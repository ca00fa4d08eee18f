import { report } from "../host/text";
import { SHIFT } from "./shortcuts";

const COMMAND = /^\s*\/fortune(?!\p{L})/iu;

/** Runs `/fortune …`. False, which stops Foundry from posting the text, if that is what was typed. */
function consume(text: string): boolean {
  if (!COMMAND.test(text)) return true;
  const shift = game.keyboard.isModifierActive(SHIFT);
  import("../ui/links/command").then(({ runCommand }) => runCommand(text.replace(COMMAND, ""), shift)).catch(report);
  return false;
}

const textOf = (html: string): string =>
  new DOMParser().parseFromString(html.replace(/<br|<\/p/g, " $&"), "text/html").body.textContent;

/** v14 has a registry of commands, and its chat box holds HTML; v13 has a hook and plain text. */
export function registerChatCommand(): void {
  const { CHAT_COMMANDS } = foundry.applications.sidebar.tabs.ChatLog as { CHAT_COMMANDS?: Record<string, object> };
  if (!CHAT_COMMANDS) return void Hooks.on("chatMessage", (_log, text) => consume(text));
  CHAT_COMMANDS.fortune = {
    rgx: /^(?:<[^<>]*>|&nbsp;|\s)*\/fortune(?!\p{L})[^]*/iu,
    fn: (_name: string, [html = ""]: string[]) => consume(textOf(html)),
  };
}
