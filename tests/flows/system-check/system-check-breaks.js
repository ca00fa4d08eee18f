// For each belief about Foundry that the System check tries: a Foundry in which it is false, and what the check must then say.
// Each is given the GM's client, and `replace(owner, name, (real, ...args) => …)`, which lasts while that check runs.

const says = (what, wanted, found) => `Expected “${what}” to be ${wanted}, but it was ${found}.`;

const ignoreDeletions = (gm, replace) =>
  replace(gm.Actor.prototype, "update", (real, data, options) =>
    JSON.stringify(data).includes("reason") ? real(data, options) : undefined,
  );

const dropHook = (gm, replace, name) =>
  replace(gm.Hooks, "callAll", (real, hook, ...args) => hook === name || real(hook, ...args));

const applicationOf = (gm) => gm.foundry.applications.api.ApplicationV2.prototype;

export const BREAKS = {
  "play.diceSoNice": {
    make(gm, replace) {
      replace(gm.Hooks, "callAll", (real, hook, ...args) => {
        if (hook === "diceSoNiceRollStart") delete gm.game.messages.get(args[0])._dice3danimating;
        return real(hook, ...args);
      });
    },
    cause: says("marked", '{"thrown":true,"landed":false}', '{"thrown":false,"landed":false}'),
  },
  "play.storedRoll": {
    make(gm, replace) {
      replace(gm.ChatMessage.database, "get", async (real, ...args) => {
        const messages = await real(...args);
        for (const { rolls } of messages) if (rolls[0].dice[1]?.number === 3) rolls[0].dice[0].results.length = 1;
        return messages;
      });
    },
    cause: /“thrown” to be .*"fortuneFaces":\[6,3\].* but it was .*"fortuneFaces":\[6\]/,
  },
  "play.chatExport": {
    make: (gm, replace) =>
      replace(gm.ChatMessage.prototype, "export", function () {
        return `${this.alias}\n${this.rolls[0]?.formula}`;
      }),
    cause: says("skill", true, false),
  },
  "play.rollData": {
    make: (gm, replace) => replace(gm.CONFIG.Actor.documentClass.prototype, "getRollData", () => ({ dice: 0 })),
    cause: says("total", 5, 0),
  },
  "play.ledger": { make: ignoreDeletions, cause: says("keys", '["second"]', '["first","second"]') },
  "play.tokenKey": { make: ignoreDeletions, cause: says("keys", '["second"]', '["first","second"]') },
  "play.merging": {
    make: (gm, replace) =>
      replace(gm.Actor, "updateDocuments", (real, [{ items: _items, ...update }], options) => real([update], options)),
    cause: says("level", 2, 1),
  },
  "play.actorFromToken": {
    make: (gm, replace) => replace(gm.CONFIG.Actor.dataModels.npc.prototype, "_preCreate", () => {}),
    cause: says("copy", '["token"]', '["base"]'),
  },
  "play.olderFormat": {
    make: (gm, replace) => replace(gm.CONFIG.Actor.dataModels.character, "migrateData", (_real, source) => source),
    cause: says("keys", '["old"]', '["old__1_write"]'),
  },
  "play.olderToken": {
    make: (gm, replace) => replace(gm.CONFIG.Actor.dataModels.npc, "migrateData", (_real, source) => source),
    cause: says("keys", '["old"]', "[]"),
  },
  "play.replacedLedger": {
    make: (gm, replace) =>
      replace(gm.Actor.prototype, "update", (real, { system }) =>
        real({ system: { ledger: system["==ledger"] ?? {} } }),
      ),
    cause: /“stored” to be \["second"\], but it was \["first"/,
  },
  "play.journalFlags": {
    make: (gm, replace) =>
      replace(
        gm.window.JournalEntry.prototype,
        "update",
        (real, data) => JSON.stringify(data).includes("size") && real(data),
      ),
    cause: /“map” to be .* but it was {"first"/,
  },
  "play.journalPage": {
    make: (gm, replace) =>
      replace(gm.window.JournalEntry.prototype, "createEmbeddedDocuments", (real, type, data) => real(type, data)),
    cause: /“content” to be .* but it was null/,
  },
  "play.clockTray": {
    make: (gm, replace) =>
      replace(gm.foundry.applications.api.ApplicationV2.prototype, "hasFrame", function (real) {
        return real() || (this.rendered && this.id.endsWith("check-tray"));
      }),
    cause: says("hasFrame", false, true),
  },
  "assumed.trayPlace": {
    make: (gm, replace) =>
      replace(gm.document, "getElementById", (real, id) =>
        id === "scene-navigation" ? { getBoundingClientRect: () => ({ width: 300, right: 25 }) } : real(id),
      ),
    cause: says("overlap", 0, 25),
  },
  "play.currentScene": {
    make(gm, replace) {
      replace(gm.game.scenes, "current", () => undefined);
      replace(gm.canvas, "scene", () => ({}));
    },
    cause: says("isShown", true, false),
  },
  "play.statBlock": {
    make: (gm, replace) => replace(gm.Actor.prototype, "clone", (real, _data, context) => real({}, context)),
    cause: says("crippled", true, false),
  },
  "play.houseTexts": {
    make: (gm, replace) =>
      replace(gm.game.i18n, "localize", (real, key) => (key === "SF.Term.feat.hint" ? "{rule:helpers}" : real(key))),
    cause: says("filledIn", true, false),
  },
  "play.barValues": {
    make: (gm, replace) =>
      replace(gm.CONFIG.Actor.documentClass.prototype, "update", function (real, data, options) {
        return this.isToken && data.system.drama ? undefined : real(data, options);
      }),
    cause: says("drama", "[2,3,3]", "[2,3,0]"),
  },
  "play.tokenName": {
    make: (gm, replace) =>
      replace(gm.CONFIG.Actor.documentClass.prototype, "_preUpdate", (real, changes, ...rest) =>
        real({ ...changes }, ...rest),
      ),
    cause: says("name", '"renamed"', '"System check"'),
  },
  "play.reveal": {
    make: (gm, replace) => replace(gm.ui.chat, "updateMessage", () => {}),
    cause: says("inChatLog", 1, 0),
  },
  "assumed.deleteMessage": {
    make: (gm, replace) => replace(gm.ui.chat, "deleteMessage", () => {}),
    cause: says("inChatLog", 1, 2),
  },
  "play.chatMacro": {
    make(gm, replace) {
      replace(gm.Macro.prototype, "execute", function () {
        return gm.ChatMessage.create({ content: this.command });
      });
    },
    cause: says("card", '"drama"', null),
  },
  "play.literal": {
    make: (gm, replace) =>
      replace(gm.foundry.applications.ux.TextEditor, "enrichHTML", (real, html) => real(html.replaceAll("\u2060", ""))),
    cause: /“tags” to be \["<p"\], but it was \["<p","<a"/,
  },
  "play.combatModels": {
    make: (gm, replace) => replace(gm.Combatant.prototype, "actor", () => null),
    cause: /“actor” to be "\w{16}", but it was null/,
  },
  "play.skillEffect": {
    make(gm, replace) {
      replace(gm.Actor.prototype, "applyActiveEffects", function (real, phase) {
        this.system.skills = { ...this.system.skills };
        return real(phase);
      });
    },
    cause: says("played", 2, 1),
  },
  "play.baseActor": {
    make(gm, replace) {
      let preparing = false;
      replace(gm.Actor.prototype, "prepareData", (real) => {
        preparing = true;
        real();
        preparing = false;
      });
      replace(gm.TokenDocument.prototype, "baseActor", (real) => (preparing ? null : real()));
    },
    cause: says("token", '{"drama":2,"wounds":[]}', '{"drama":0,"wounds":[]}'),
  },
  "play.board": {
    make: (gm, replace) =>
      replace(gm.ui.combat, "_replaceHTML", (real, parts, content, options) => {
        content.replaceChildren();
        real(parts, content, options);
      }),
    cause: says("moved", false, true),
  },
  "play.trackerMenu": {
    make: (gm, replace) =>
      replace(gm.window.Element.prototype, "closest", function (real, selector) {
        return selector === ".combatant" && real(".sf-tracker") ? null : real(selector);
      }),
    cause: says("menu", true, false),
  },
  "assumed.directoryRow": {
    make: (gm, replace) =>
      replace(gm.ui.actors, "_onRender", () => gm.ui.actors.element.querySelector(".header-actions").remove()),
    cause: says("buttons", 2, null),
  },
  "play.packedTokens": {
    make: (gm, replace) =>
      replace(gm.Adventure.prototype, "toObject", (real) => {
        const data = real();
        data.actors[0].prototypeToken.sight.enabled = false;
        return data;
      }),
    cause: says("sightless", 0, 1),
  },
  "assumed.sceneBackground": {
    make: (gm, replace) =>
      replace(gm.Adventure.prototype, "toObject", (real) => {
        const data = real();
        delete data.scenes[0].background;
        return data;
      }),
    cause: says("background", true, false),
  },
  "play.importedToken": {
    make: (gm, replace) =>
      replace(gm.game.actors, "fromCompendium", (real, actor) => ({
        ...real(actor),
        prototypeToken: { sight: { enabled: false } },
      })),
    cause: says("sight", true, false),
  },
  "play.welcomeReturns": {
    // A log that takes a message with a deleted one's id for that one.
    make(gm, replace) {
      const deleted = new Set();
      replace(gm.ChatMessage.prototype, "visible", function (real) {
        return real() && !deleted.has(this.id);
      });
      replace(gm.ChatMessage.prototype, "delete", function (real) {
        deleted.add(this.id);
        return real();
      });
    },
    cause: says("inChatLog", 1, 0),
  },
  "play.chatShown": {
    make: (gm, replace) => replace(gm.ui.chat, "activate", () => {}),
    cause: says("active", true, false),
  },
  "play.reimport": {
    make: (gm, replace) =>
      replace(gm.Hooks, "call", (real, hook, ...args) =>
        hook === "preImportAdventure" ? real(hook, ...args.with(3, { ...args[3] })) : real(hook, ...args),
      ),
    cause: /but it was {"planned":\["Actor"\],"left":\["Actor"\]}/,
  },
  "play.suggestions": {
    make(gm, replace) {
      for (const { folders } of gm.game.packs) replace(folders, "get", () => undefined);
    },
    cause: says("found", true, false),
  },
  "play.hotbarNames": {
    make: (gm, replace) => dropHook(gm, replace, "updateItem"),
    cause: says("name", '"renamed"', '"skill"'),
  },
  "play.hotbarLabels": {
    make: (gm, replace) => dropHook(gm, replace, "renderHotbar"),
    cause: says("label", '"label"', null),
  },
  "play.editor": {
    make: (gm, replace) =>
      replace(
        gm.window.customElements.get("prose-mirror").prototype,
        "dispatchEvent",
        (real, event) => event.type === "change" || real(event),
      ),
    cause: says("description", '"<p>1</p>"', '""'),
  },
  "play.editorHeight": {
    make: (gm, replace) => replace(gm.window.HTMLElement.prototype, "clientHeight", () => 120),
    cause: says("height", 200, 120),
  },
  "play.descriptionRolls": {
    make: (gm, replace) =>
      replace(gm.foundry.applications.ux.TextEditor, "enrichHTML", (real, html, { rollData: _lost, ...options }) =>
        real(html, options),
      ),
    cause: says("totals", '["104","104"]', '["100","100"]'),
  },
  "play.stuffMoves": {
    // As if the sheet were given the item's data, and not the item on its owner.
    make: (gm, replace) =>
      replace(gm.foundry.applications.sheets.ActorSheetV2.prototype, "_onDropDocument", (real, event, item) =>
        real(event, new gm.CONFIG.Item.documentClass(item.toObject())),
      ),
    cause: says("stuff", "[0,2]", "[1,2]"),
  },
  "play.observerDrop": {
    make: (gm, replace) =>
      replace(gm.foundry.applications.sheets.ActorSheetV2.prototype, "_onDrop", function (real, event) {
        return this.isEditable && real(event);
      }),
    cause: says("stuff", "[0,2]", "[1,1]"),
  },
  "play.cardHook": {
    make: (gm, replace) => dropHook(gm, replace, "renderChatMessageHTML"),
    cause: says("seenByModules", true, false),
  },
  "play.speakerActor": {
    make: (gm, replace) =>
      replace(gm.ChatMessage.prototype, "speakerActor", function () {
        return gm.game.actors.get(this.speaker.actor);
      }),
    cause: says("isTokenActor", true, false),
  },
  "play.cardUpdate": {
    make: (gm, replace) =>
      replace(gm.ui.chat, "updateMessage", async (real, message) => {
        await gm.ui.chat.deleteMessage(message.id);
        return real(message);
      }),
    cause: says("open", true, false),
  },
  "play.resizeTable": {
    make: (gm, replace) =>
      replace(applicationOf(gm), "setPosition", (real, { height: _ignored, ...position }) => real(position)),
    cause: says("followed", 40, 0),
  },
  "play.resizeWindow": {
    // A window that goes back to the height in its options whenever it is redrawn.
    make: (gm, replace) =>
      replace(applicationOf(gm), "_postRender", function () {
        if (this.hasFrame) this.setPosition({ height: this.options.position.height });
      }),
    cause: says("followed", 40, null),
  },
  "play.windowHook": {
    make: (gm, replace) => dropHook(gm, replace, "renderApplicationV2"),
    cause: says("firstRenders", "[true,false,true]", "[]"),
  },
  "play.clicks": {
    make: (gm, replace) => replace(applicationOf(gm), "_attachFrameListeners", () => {}),
    cause: says("drama", 3, 0),
  },
  "play.typedText": {
    // A window that is emptied before it is told of its closing.
    make: (gm, replace) =>
      replace(applicationOf(gm), "close", function (real, options) {
        this.window.content.replaceChildren();
        return real(options);
      }),
    cause: says("saved", true, false),
  },
  "play.sheetOutlivesOpener": {
    make: (gm, replace) =>
      replace(gm.foundry.applications.sheets.ActorSheetV2.prototype, "close", async function (real, ...args) {
        for (const { sheet } of this.document.items) await sheet.close();
        return real(...args);
      }),
    cause: says("open", true, false),
  },
  "play.folderDrop": {
    make: (gm, replace) =>
      replace(gm.foundry.applications.sheets.ActorSheetV2.prototype, "_onDropDocument", () => null),
    cause: /“added” to be \d+, but it was 0/,
  },
  "assumed.sheetStays": {
    make: (gm, replace) =>
      replace(gm.Actor.prototype, "_onUpdate", function () {
        return this._onSheetChange();
      }),
    cause: says("sameField", true, false),
  },
  "assumed.sheetClasses": {
    make: (gm, replace) => replace(gm.Actor.prototype, "sheet", () => gm.ui.actors),
    cause: says("differ", true, false),
  },
  "assumed.typeChange": {
    make: (gm, replace) => replace(gm.Actor.prototype, "_onSheetChange", () => {}),
    cause: says("newSheet", true, false),
  },
  "assumed.hookOrder": {
    make: (gm, replace) => replace(gm.Hooks, "events", () => ({})),
    cause: says("order", "[2,1]", "[1,2]"),
  },
  "assumed.ownerBeforeCreation": {
    make: (gm, replace) =>
      replace(gm.Actor.prototype, "hasPlayerOwner", function (real) {
        return !!this.id && real();
      }),
    cause: says("hasPlayerOwner", true, false),
  },
  "play.startFight": {
    make: (gm, replace) => dropHook(gm, replace, "combatStart"),
    cause: says("turn", null, 0),
  },
  "play.fighterIdentity": {
    make: (gm, replace) =>
      replace(gm.Combatant.prototype, "prepareDerivedData", function (real) {
        real();
        this.name = this.actor?.name ?? this.name;
      }),
    cause: says("name", '"disguise"', '"System check"'),
  },
  "play.bareFighters": {
    make: (gm, replace) => replace(gm.Combat.prototype, "startCombat", () => {}),
    cause: says("round", 1, 0),
  },
  "play.defeated": {
    make: (gm, replace) => replace(gm.CONFIG.Combatant.documentClass.prototype, "isDefeated", () => false),
    cause: says("defeated", 1, 0),
  },
  "assumed.pageDrop": {
    make: (gm, replace) => replace(gm.foundry.applications.sheets.ActorSheetV2.prototype, "_onDrop", () => {}),
    cause: says("linked", true, false),
  },
  "assumed.deferredRoll": {
    make: (gm, replace) => replace(gm.window.Roll, "create", (real, formula) => real(formula, {})),
    cause: says("total", 7304, 7300),
  },
  "assumed.styles": {
    make: ({ document }) =>
      document.head.insertAdjacentHTML(
        "beforeend",
        "<style>.small-fortune { color: red } button { color: blue !important }</style>",
      ),
    cause: says("important", "[]", '["button"]'),
  },
  "play.canvas": {
    make: (gm, replace) => replace(gm.window.canvas, "effectsOf", () => []),
    cause: /“icons” to be \[".*minorWound.svg"\], but it was \[\]/,
  },

  "modelled.cleaning": {
    make: (gm, replace) =>
      replace(gm.Item.prototype, "update", (real, data) => real(Number.isInteger(data.system.level) ? data : {})),
    cause: says("levels", "[3,0]", "[1,0]"),
  },
  "modelled.blank": {
    make: (gm, replace) => replace(gm.foundry.data.fields.StringField.prototype, "clean", (_real, value) => value),
    cause: says("blank", null, '""'),
  },
  "modelled.embedded": {
    make: (gm, replace) =>
      replace(gm.Actor.prototype, "update", function (_real, { items }) {
        return this.updateEmbeddedDocuments("Item", items);
      }),
    cause: says("itemHook", false, true),
  },
  "modelled.usedId": {
    make: (gm, replace) =>
      replace(gm.Actor.prototype, "createEmbeddedDocuments", (real, type, data) => real(type, data)),
    cause: says("accepted", false, true),
  },
  "modelled.bar": {
    make: (gm, replace) =>
      replace(gm.TokenDocument.prototype, "getBarAttribute", (real, bar) => ({ ...real(bar), editable: true })),
    cause: says("editable", false, true),
  },
  "modelled.sorting": {
    make: (gm, replace) =>
      replace(gm.Combat.prototype, "prepareDerivedData", function () {
        this.setupTurns();
      }),
    cause: /but it was {"onCombatant":true,"onCombat":true}/,
  },
  "modelled.status": {
    only: 14,
    make: (gm, replace) => replace(gm.ActiveEffect.prototype, "isTemporary", () => true),
    cause: /but it was {"isTemporary":true/,
  },
};
