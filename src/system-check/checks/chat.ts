// Messages, rolls and the chat log.
import { plainTextToHTML } from "../../foundry/html";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { postCard } from "../../ledger/post";
import { undoEntry } from "../../ledger/undo";
import { giveAward } from "../../small-fortune/drama/award";
import { FortuneRoll } from "../../small-fortune/rolls/dice/fortune-roll";
import { RollCard } from "../../small-fortune/rolls/roll-card-model";
import { startRoll } from "../../small-fortune/rolls/start-roll";
import { enrich } from "../../ui/view";
import { eventually, expectSame, pause, Untestable, type Checks } from "../expect";
import { createScratch, fromServer, itemOf, makeActor, makeToken } from "../scratch";

const NOTE = { type: "item", system: { name: "note", kind: "feat" }, content: "note" } as const;

export const postNote = (actor: Actor.Implementation, id?: string) => postCard({ ...NOTE, actor, id });

export const rollSkill = async (actor: Actor.Implementation) =>
  (await startRoll(actor, { skill: "skill", dialog: false, visibility: "self", against: null })) ??
  refuse("SF.Check.Stopped");

const cardsInLog = (id: string | null) => ui.chat.element.querySelectorAll(`[data-message-id="${id}"] .sf-card`);

export async function expectInLog(id: string | null, times = 1): Promise<void> {
  await eventually(() => cardsInLog(id).length === times);
  expectSame({ inChatLog: cardsInLog(id).length }, { inChatLog: times });
}

const describeRoll = (roll: Roll | undefined) => ({
  class: roll?.constructor.name,
  thrown: (roll as FortuneRoll | undefined)?.thrown,
  total: roll?.total,
});

export const CHAT: Checks = {
  // First, since the module throws one message's dice at a time.
  async diceSoNice() {
    if (!(game as { dice3d?: object }).dice3d) throw new Untestable(t("SF.Check.Skip.diceSoNice"));
    const actor = await makeActor("character");
    const seen: Record<string, boolean> = {};
    const note = (moment: string) => (id: string | null) => {
      const message = game.messages.get(id ?? "");
      if (message?.speaker.actor === actor.id)
        seen[moment] = "_dice3danimating" in message && !!message._dice3danimating;
    };
    const start = Hooks.on("diceSoNiceRollStart", note("thrown"));
    const end = Hooks.on("diceSoNiceRollComplete", note("landed"));
    try {
      const message = await rollSkill(actor);
      const thrown = await eventually(() => "thrown" in seen || "_dice3danimating" in message);
      if (!thrown) throw new Untestable(t("SF.Check.Skip.noDice"));
      await eventually(() => "landed" in seen, 12);
    } finally {
      Hooks.off("diceSoNiceRollStart", start);
      Hooks.off("diceSoNiceRollComplete", end);
    }
    expectSame({ marked: seen }, { marked: { thrown: true, landed: false } });
  },

  async storedRoll() {
    const actor = await makeActor("character");
    const message = await fromServer(await rollSkill(actor));
    const { thrown, rolled } = cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard");
    const { pool, fortuneFaces, faces } = thrown;
    expectSame(describeRoll(message.rolls[0]), {
      class: FortuneRoll.name,
      thrown: { pool, fortuneFaces, faces },
      total: rolled.total,
    });

    // The dice seldom give a reroll when one is wanted, so it is added as a throw would add it.
    const sixes = await FortuneRoll.ofPool(4).evaluate({ maximize: true });
    sixes.dice[0]?.results.push({ result: 3, active: false });
    const { rolls } = await fromServer(await postCard({ ...NOTE, actor, rolls: [sixes] }));
    expectSame(describeRoll(rolls[0]), describeRoll(sixes));
  },

  async chatExport() {
    const actor = await makeActor("character");
    const roll = (await rollSkill(actor)).export();
    const award = (await giveAward(actor, { drama: 1, label: "reason" })).export();
    expectSame(
      { named: roll.includes(actor.name), skill: roll.includes("skill"), award: award.includes("reason") },
      { named: true, skill: true, award: true },
    );
  },

  async cardHook() {
    const actor = await makeActor("character");
    // As a module does. It adds nothing to an empty card.
    const hook = Hooks.on("renderChatMessageHTML", ({ speaker }, html) => {
      const card = speaker.actor === actor.id ? html.querySelector(".sf-card") : null;
      if (card?.children.length) card.append(document.createElement("ins"));
    });
    try {
      const message = await giveAward(actor, { drama: 1 });
      await expectInLog(message.id);
      const card = () => cardsInLog(message.id)[0];
      const before = card()?.textContent;
      expectSame({ seenByModules: !!card()?.querySelector("ins") }, { seenByModules: true });
      await undoEntry(actor, message.id);
      const redrawn = await eventually(() => card()?.textContent !== before);
      expectSame({ redrawn, additions: card()?.querySelectorAll("ins").length }, { redrawn: true, additions: 1 });
    } finally {
      Hooks.off("renderChatMessageHTML", hook);
    }
  },

  async speakerActor() {
    const { actor } = await makeToken(await makeActor("npc"));
    expectSame({ isTokenActor: (await postNote(actor)).speakerActor?.uuid === actor.uuid }, { isTokenActor: true });
  },

  async cardUpdate() {
    const message = await rollSkill(await makeActor("character"));
    await expectInLog(message.id);
    const details = () => cardsInLog(message.id)[0]?.querySelector("details");
    const before = details() ?? refuse("SF.Check.Blank");
    before.open = true;
    before.dispatchEvent(new Event("focusin", { bubbles: true }));
    await message.update({ flavor: t("SF.Check.Title") });
    await eventually(() => details() && details() !== before);
    expectSame({ open: details()?.open }, { open: true });
  },

  async rollData() {
    const actor = await makeActor("npc", { dice: 5 });
    expectSame({ total: new Roll("@dice", actor.getRollData()).evaluateSync().total }, { total: 5 });
  },

  async reveal() {
    // From and to a user who does not exist, so that it is hidden from this GM and troubles nobody.
    const nobody = foundry.utils.randomID();
    const message = await createScratch<ChatMessage.Stored>(ChatMessage, {
      ...NOTE,
      author: nobody,
      whisper: [nobody],
    });
    await pause(200);
    await expectInLog(message.id, 0);
    await message.update({ whisper: [game.user.id] });
    await expectInLog(message.id);
  },

  async chatMacro() {
    const actor = await makeActor("character");
    const command = `/fortune ${itemOf(actor, "goal").uuid}`;
    await (await createScratch<Macro.Stored>(Macro.implementation, { type: "chat", command })).execute();
    const card = await eventually(() => game.messages.find(({ speaker }) => speaker.actor === actor.id));
    expectSame({ card: card?.type }, { card: "drama" });
  },

  async literal() {
    const html = await enrich(`<p>${plainTextToHTML("[[/r 1d6]] @UUID[Actor.none] @Roll[3]")}</p>`);
    expectSame({ tags: html.match(/<\w+/g) }, { tags: ["<p"] });
  },
};
