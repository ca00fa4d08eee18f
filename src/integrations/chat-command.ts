import { report } from "../foundry/text";
import { chatText } from "../foundry/versions";
import { runCommand } from "./links/command";
import { SHIFT } from "./shortcuts";

const COMMAND = /^\s*\/fortune(?!\p{L})/iu;

/** Runs `/fortune …`. False, which stops Foundry from posting the text, if that is what was typed. */
function consume(text: string): boolean {
  if (!COMMAND.test(text)) return true;
  const shift = game.keyboard.isModifierActive(SHIFT);
  runCommand(text.replace(COMMAND, ""), shift).catch(report);
  return false;
}

export function registerChatCommand(): void {
  Hooks.on("chatMessage", (_log, message) => consume(chatText(message)));
}
