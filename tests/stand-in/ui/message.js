// The frame that core draws around a chat message, with its masking of rolls that this user may not see.
import { h, iconButton } from "./dom.js";
import { env } from "./env.js";
import { timeSince } from "./templates.js";

async function rollsHTML(message, isPrivate) {
  const parts = await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })));
  return parts.join("");
}

async function describe(message) {
  const { flavor, rolls, author } = message;
  if (rolls.length && !message.isContentVisible) {
    const name = author?.name ?? "Unknown";
    const masked = h("span", {}, `${name} privately rolled some dice`).innerHTML;
    return { alias: name, flavor: masked, content: await rollsHTML(message, true), whisperTo: [] };
  }
  const rollData = message.getRollData?.() ?? {};
  let content = await foundry.applications.ux.TextEditor.implementation.enrichHTML(message.content, { rollData });
  if (rolls.length && !h("div", { html: content }).children.length) content = await rollsHTML(message, false);
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name).filter(Boolean);
  return { alias: message.alias, flavor, content, whisperTo };
}

export async function renderMessageFrame(message, { canDelete = game.user.isGM, canClose = false } = {}) {
  const { alias, flavor, content, whisperTo } = await describe(message);
  const classes = ["chat-message message flexcol", message.whisper.length && "whisper", message.blind && "blind"];
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender", "aria-level": 3 }, alias),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, timeSince(message.timestamp)),
        canDelete &&
          iconButton("trash", "Delete Message", () => message.delete(), { class: "core-icon message-delete" }),
        canClose && iconButton("xmark", "Dismiss", (event) => event.target.closest(".message").remove()),
      ),
      whisperTo.length > 0 && h("span", { class: "whisper-to" }, `To: ${whisperTo.join(", ")}`),
      Boolean(flavor) && h("span", { class: "flavor-text", html: flavor }),
    ),
    h("div", { class: "message-content", html: content }),
  );
  const context = { message: message.toObject(), user: game.user, author: message.author, alias, canDelete, canClose };
  env.guardRender(() => Hooks.callAll("renderChatMessageHTML", message, element, context));
  return element;
}
