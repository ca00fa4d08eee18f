// The box under the chat log: the visibility selector, Clear, the chatMessage hook and slash commands.
import { DialogV2 } from "./dialog.js";
import { escapeHTML, h, iconButton, select } from "./dom.js";
import { isV14 } from "./env.js";

const MODES = [
  { v13: "publicroll", v14: "public", text: "Public Roll", command: "publicroll|pr" },
  { v13: "gmroll", v14: "gm", text: "Private GM Roll", command: "gmroll|gmr" },
  { v13: "blindroll", v14: "blind", text: "Blind GM Roll", command: "blindroll|broll|br" },
  { v13: "selfroll", v14: "self", text: "Self Roll", command: "selfroll|sr" },
];
const modeKey = () => (isV14() ? "messageMode" : "rollMode");
const modeValue = (mode) => (isV14() ? mode.v14 : mode.v13);

function rollCommand(names, mode) {
  async function fn(_command, [, , formula, flavor], { speaker }) {
    const data = ChatMessage.getSpeakerActor(speaker)?.getRollData() ?? {};
    await Roll.create(formula.trim(), data).toMessage(
      { speaker, flavor },
      mode ? { [modeKey()]: modeValue(mode) } : {},
    );
    return false;
  }
  return { rgx: new RegExp(`^(/(?:${names}) )([^#]+)(?:#(.*))?$`, "i"), fn, isRoll: true };
}

const COMMANDS = {
  roll: rollCommand("roll|r"),
  ...Object.fromEntries(MODES.map((mode) => [mode.v13, rollCommand(mode.command, mode)])),
};

export async function processMessage(log, typed, { speaker = ChatMessage.getSpeaker() } = {}) {
  const message = typed.trim();
  const data = { author: game.user.id, speaker };
  if (!message || Hooks.call("chatMessage", log, message, data) === false) return undefined;
  // v14 matches a roll against the text, and any other command against the markup inside the paragraph.
  const markup = isV14() ? message.replace(/^<p>(.*)<\/p>$/s, "$1") : message;
  const text = isV14() ? h("div", { html: message }).textContent : message;
  for (const [command, { rgx, fn, isRoll }] of Object.entries(COMMANDS)) {
    const match = (isRoll ? text : markup).match(rgx);
    if (!match) continue;
    const options = {};
    return (await fn.call(log, command, match, data, options)) === false
      ? undefined
      : ChatMessage.create(data, options);
  }
  if (text.startsWith("/")) throw new Error(`${escapeHTML(text.split(/\s/)[0])} is not a valid chat message command.`);
  return ChatMessage.create({ ...data, content: message.replaceAll("\n", "<br>") });
}

async function clearLog() {
  const content = h("div", {}, h("p", {}, "Every message will be deleted for good."));
  if (!(await DialogV2.confirm({ window: { title: "Clear Chat Log" }, content }))) return;
  await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id));
}

export function chatForm(log) {
  const modes = select(
    { "aria-label": "Roll visibility", onchange: () => game.settings.set("core", modeKey(), modes.value) },
    Object.fromEntries(MODES.map((mode) => [modeValue(mode), mode.text])),
    game.settings.get("core", modeKey()),
  );
  Hooks.on("clientSettingChanged", () => (modes.value = game.settings.get("core", modeKey())));
  async function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || !input.value.trim()) return;
    event.preventDefault();
    const typed = input.value;
    const paragraphs = () =>
      typed
        .split("\n")
        .map((line) => h("p", {}, line).outerHTML)
        .join("");
    input.value = "";
    try {
      await log.processMessage(isV14() ? paragraphs() : typed);
    } catch (error) {
      input.value = typed;
      ui.notifications.error(error);
    }
  }
  const input = h("textarea", {
    class: "chat-input",
    rows: 2,
    "aria-label": "Chat message",
    placeholder: "Say something, or /r 2d6",
    onkeydown,
  });
  const clear = game.user.isGM && iconButton("trash", "Clear Chat Log", clearLog);
  return h("div", { class: "chat-form core-ui" }, modes, clear, input);
}
