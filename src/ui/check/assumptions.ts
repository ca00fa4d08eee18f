// What docs/foundry-api.md and docs/stand-in.md mark as unconfirmed about documents and their data.
import { withdraw } from "../../actions/commit";
import { addFighters, boardOf } from "../../actions/combat/engage";
import { ownData } from "../../actions/guards";
import { postCard } from "../../actions/post";
import { literal } from "../../host/html";
import { refuse } from "../../host/text";
import { actorAt } from "../../models/cards/card";
import { fighterData, fightOf } from "../../models/combat/fight";
import { baseLevel } from "../../models/items/facet";
import { enrich } from "../view";
import { makeFight } from "./play";
import { itemOf, make, makeActor, makeToken } from "./scratch";
import { causeOf, eventually, expectSame, pause, saw, type Checks } from "./verdict";

const note = (actor: Actor.Implementation, name: string, id?: string) =>
  postCard({ type: "item", actor, id, system: { name, kind: "feat" } });

/** Something of the system is broken if one of these does not hold. */
export const NEEDED: Checks = {
  async combatModels() {
    const combat = await make<Combat.Stored>(Combat.implementation, {
      scene: (await makeToken(await makeActor("npc"))).scene.id,
      active: false,
    });
    const actor = await makeActor("npc");
    await addFighters(boardOf(combat), [actor]);
    const [fighter] = combat.combatants.contents;
    await combat.update({ system: { resolved: 2 } } as Combat.UpdateData);
    await fighter?.update({ system: { number: 3 } } as Combatant.UpdateData);
    expectSame(
      {
        combat: fightOf(combat)?.resolved,
        combatant: fighter && fighterData(fighter)?.number,
        actor: fighter?.actor?.id,
      },
      { combat: 2, combatant: 3, actor: actor.id },
    );
    return saw("combatModels");
  },

  async embedded() {
    const actor = await makeActor("character");
    const [{ size }, skill] = [actor.items, itemOf(actor, "skill")];
    let heard = false;
    const hook = Hooks.on("updateItem", (item) => void (heard ||= item.id === skill.id));
    await actor
      .update({ system: { concept: "both" }, items: [{ _id: skill.id, system: { level: 2 } }] } as Actor.UpdateData)
      .finally(() => Hooks.off("updateItem", hook));
    expectSame({ items: actor.items.size, level: baseLevel(itemOf(actor, "skill")) }, { items: size, level: 2 });
    return saw(heard ? "mergedHeard" : "mergedUnheard");
  },

  async tokenItems() {
    const base = await makeActor("npc");
    const { actor } = await makeToken(base);
    await actor.update({ items: [{ _id: itemOf(actor, "skill").id, system: { level: 2 } }] } as Actor.UpdateData);
    const [token, original] = [actor, base].map((one) => baseLevel(itemOf(one, "skill")));
    expectSame({ items: actor.items.size, token, base: original }, { items: base.items.size, token: 2, base: 1 });
    return saw("tokenItems");
  },

  async linking() {
    const { prototypeToken } = await makeActor("character");
    const { token, actor } = await makeToken(await makeActor("npc"));
    const [{ uuid }, npc] = [actor, token.actorLink];
    await token.update({ actorLink: true });
    const found = { character: prototypeToken.actorLink, npc, formerActor: actorAt(uuid)?.uuid };
    expectSame(found, { character: true, npc: false, formerActor: null });
    return saw("linking");
  },

  async skillEffect() {
    const actor = await makeActor("character");
    const change = { key: "system.skills.skill", value: "1" };
    const changes =
      game.release.generation >= 14
        ? { system: { changes: [{ ...change, type: "add" }] } }
        : { changes: [{ ...change, mode: 2 }] };
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: actor.name, ...changes } as ActiveEffect.CreateData]);
    const played = ownData(actor)
      .roller()
      .facets.find(({ type }) => type === "skill")?.level;
    expectSame({ played, stored: baseLevel(itemOf(actor, "skill")) }, { played: 2, stored: 1 });
    return saw("skillEffect");
  },

  async chatMacro() {
    const actor = await makeActor("character");
    const command = `/fortune ${itemOf(actor, "connection").uuid}`;
    await (await make<Macro.Stored>(Macro.implementation, { type: "chat", command })).execute();
    const card = await eventually(() => game.messages.find(({ speaker }) => speaker.actor === actor.id));
    expectSame({ card: card?.type }, { card: "drama" });
    return saw("chatMacro");
  },

  async order() {
    const actor = await makeActor("npc");
    const ids = ["z", "a", "m"].map((letter) => letter + foundry.utils.randomID(15));
    await Promise.all(ids.map((id) => note(actor, id, id)));
    const order = game.messages.contents.map(({ id }) => ids.indexOf(id)).filter((index) => index >= 0);
    expectSame({ order }, { order: [0, 1, 2] });
    return saw("order");
  },

  async literal() {
    const html = await enrich(`<p>${literal("[[/r 1d6]] @UUID[Actor.none] @Roll[3]")}</p>`);
    expectSame({ tags: html.match(/<\w+/g) }, { tags: ["<p"] });
    return saw("literal");
  },
};

/** The system works whichever way these turn out, so they are only noted. */
export const EITHER_WAY: Checks = {
  async cleaning() {
    const skill = itemOf(await makeActor("character"), "skill");
    const store = async (system: object) => (await skill.update({ system }), baseLevel(skill));
    const [fraction, negative] = [await store({ level: 2.6 }), await store({ level: -1 })];
    await store({ level: 4, unknown: true });
    return saw("unknown" in skill._source.system ? "keptKey" : "droppedKey", { fraction, negative });
  },

  async blank() {
    const field = new foundry.data.fields.StringField({ nullable: true, blank: false });
    return saw("blank", { value: String(JSON.stringify(field.clean(""))) });
  },

  async usedId() {
    const actor = await makeActor("npc");
    const { id } = await note(actor, "first");
    const cause = await note(actor, "second", id).then(() => "", causeOf);
    const shown = () => ui.chat.element.querySelectorAll(`[data-message-id="${id}"]`).length;
    // The log draws the one and fades out the other in its own time.
    await pause(500);
    await eventually(() => shown() === 1);
    const stored = game.messages.filter(({ speaker }) => speaker.actor === actor.id).length;
    const found = { deleteMessage: "deleteMessage" in ui.chat, stored, shown: shown() };
    expectSame(found, { deleteMessage: true, stored: 1, shown: 1 });
    const { name } = (game.messages.get(id)?.system ?? {}) as { name?: string };
    return saw(name === "second" ? "replaced" : "refused", { cause });
  },

  async usedItemId() {
    const actor = await makeActor("npc");
    const twin = { ...itemOf(actor, "goal").toObject(), name: "second" };
    const cause = await actor.createEmbeddedDocuments("Item", [twin], { keepId: true }).then(() => "", causeOf);
    return saw(actor.items.getName("second") ? "itemAccepted" : "itemRefused", { cause });
  },

  async baseKey() {
    const { actor } = await makeToken(await makeActor("npc", { ledger: { base: { drama: 1 } } }));
    await withdraw(actor, "base");
    return saw("base" in ownData(actor).ledger ? "baseKeyKept" : "baseKeyDeleted");
  },

  async bar() {
    const { token } = await makeToken(await makeActor("npc"));
    expectSame({ editable: token.getBarAttribute("bar1")?.editable }, { editable: true });
    return saw(TokenDocument.prototype.getBarAttribute.call(token, "bar1")?.editable ? "barEditable" : "barFixed");
  },

  async sorting() {
    const { combat } = await makeFight();
    const sorts = async (change: () => Promise<unknown> | undefined) => {
      const { turns } = combat;
      await change();
      return String(combat.turns !== turns);
    };
    return saw("sorting", {
      combatant: await sorts(() => combat.combatants.contents[0]?.update({ initiative: 5 })),
      combat: await sorts(() => combat.update({ system: { order: "advanced" } } as Combat.UpdateData)),
    });
  },

  async status() {
    const actor = await makeActor("npc");
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: true });
    const effect = actor.effects.contents[0] ?? refuse("SF.Refusal.NotSaved");
    const { showIcon = null } = effect._source as { showIcon?: number };
    return saw("status", { temporary: String(effect.isTemporary), showIcon: String(showIcon) });
  },
};
