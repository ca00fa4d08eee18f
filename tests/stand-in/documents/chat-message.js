import { env, fault, refuse, retire } from "../core/env.js";
import { DataField, NumberField, StringField } from "../data/field.js";
import { Roll } from "../dice/roll.js";
import { ClientDocument } from "./client-document.js";
import { author, basics, flag, group, html, id, list, maybeText, number, typed } from "./schema.js";

/** Stored as JSON text; `prepareDerivedData` rebuilds the roll by its class name. */
class RollField extends DataField {
  _clean(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _problem(value) {
    return !JSON.parse(value).evaluated && "a roll in a ChatMessage must be evaluated";
  }
}

const AUDIENCES = {
  13: { publicroll: "all", gmroll: "gm", blindroll: "blind", selfroll: "self" },
  14: { public: "all", ic: "all", gm: "gm", blind: "blind", self: "self" },
};

/** The mode that these options name, in this profile's way. The other profile's way would post in public. */
export function modeIn(options) {
  const [right, wrong] = env.core >= 14 ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
  if (options[wrong] !== undefined) refuse(`The option ${wrong} is not v${env.core}'s: use ${right}`);
  return options[right];
}

export const currentMode = () => game.settings.get("core", env.core >= 14 ? "messageMode" : "rollMode");

export function applyMode(data, mode = currentMode()) {
  const audience =
    AUDIENCES[env.core][mode === "roll" ? currentMode() : mode] ?? refuse(`"${mode}" is not a v${env.core} mode`);
  if (audience === "all") data.whisper = [];
  else if (audience === "self") data.whisper = [game.userId];
  else if (!data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  data.blind = audience === "blind";
  return data;
}

export class ChatMessage extends ClientDocument {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...basics(),
      ...typed("ChatMessage", "base"),
      style: number(0),
      author: author(),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      title: new StringField(),
      flavor: html(),
      content: html(),
      speaker: group({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: list(id()),
      blind: flag(),
      rolls: list(new RollField()),
      sound: maybeText(),
      emote: flag(),
    };
  }

  static migrateData(data) {
    if ("user" in data || "roll" in data) refuse("A ChatMessage has author and rolls, not user and roll");
    return data;
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    const own = token ?? actor?.token;
    if (own)
      return { scene: own.parent?.id ?? null, token: own.id, actor: own.actor?.id ?? null, alias: alias ?? own.name };
    const who = actor ?? game.user.character;
    return { scene: scene?.id ?? null, token: null, actor: who?.id ?? null, alias: alias ?? (who ?? game.user).name };
  }

  static getSpeakerActor(speaker) {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        fault(error);
        return [];
      }
    });
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls still shows to everyone, masked. A GM sees no more of a whisper than anyone else. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options = {}) {
    return env.ui.renderMessageFrame(this, options);
  }

  /** As Export Chat Log writes it: a header, the text of `content`, and each roll. No card is drawn, and `flavor` is left out. */
  export() {
    const text = Object.assign(document.createElement("div"), { innerHTML: this.content }).textContent;
    const lines = text.split("\n").map((line) => line.trim());
    const rolls = this.rolls.map(({ formula, result, total }) => `${formula} = ${result} = ${total}`);
    const header = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [header, ...lines.filter(Boolean), ...rolls].join("\n");
  }

  _applyMode(mode) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeIn(options);
    if (mode) this._applyMode(mode);
    return undefined;
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    void ui.chat?.postOne(this, { notify: true });
  }

  _onUpdate(changed, options, userId) {
    if (this.visible) void ui.chat?.updateMessage(this);
    else void ui.chat?.deleteMessage(this.id);
    super._onUpdate(changed, options, userId);
  }

  _onDelete(options, userId) {
    void ui.chat?.deleteMessage(this.id);
    super._onDelete(options, userId);
  }
}

export function profileChatMessage() {
  const name = env.core >= 14 ? "applyMode" : "applyRollMode";
  ChatMessage[name] = applyMode;
  ChatMessage.prototype[name] = ChatMessage.prototype._applyMode;
  if (env.core >= 14)
    for (const holder of [ChatMessage, ChatMessage.prototype]) retire(holder, "applyRollMode", "use applyMode");
  retire(ChatMessage.prototype, "getHTML", "use renderHTML");
  retire(ChatMessage.prototype, "user", "use author");
}
