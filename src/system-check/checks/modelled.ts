// What docs/dev/stand-in.md marks as unconfirmed. The system works either way, so a difference is only noted.
import { refuse, t } from "../../foundry/text";
import { baseLevel } from "../../small-fortune/items/details";
import { expectSame, Untestable, type Checks } from "../expect";
import { itemOf, makeActor, makeToken } from "../scratch";
import { makeFight } from "./combat";

export const MODELLED: Checks = {
  async cleaning() {
    const skill = itemOf(await makeActor("character"), "skill");
    async function store(system: object) {
      await skill.update({ system });
      return baseLevel(skill);
    }
    const levels = [await store({ level: 2.6 }), await store({ level: -1 })];
    await store({ level: 4, unknown: true });
    expectSame({ levels, unknownKey: "unknown" in skill._source.system }, { levels: [3, 0], unknownKey: false });
  },

  async blank() {
    const field = new foundry.data.fields.StringField({ nullable: true, blank: false });
    expectSame({ blank: field.clean("") }, { blank: null });
  },

  async embedded() {
    const actor = await makeActor("character");
    const { id } = itemOf(actor, "skill");
    let itemHook = false;
    const hook = Hooks.on("updateItem", (item) => void (itemHook ||= item.id === id));
    await actor
      .update({ items: [{ _id: id, system: { level: 2 } }] } as Actor.UpdateData)
      .finally(() => Hooks.off("updateItem", hook));
    expectSame({ itemHook }, { itemHook: false });
  },

  async usedId() {
    const actor = await makeActor("npc");
    const twin = { ...itemOf(actor, "goal").toObject(), name: "second" };
    await actor.createEmbeddedDocuments("Item", [twin], { keepId: true }).catch(() => null);
    expectSame({ accepted: !!actor.items.getName("second") }, { accepted: false });
  },

  async bar() {
    const { token } = await makeToken(await makeActor("npc"));
    const { editable } = TokenDocument.prototype.getBarAttribute.call(token, "bar1") ?? {};
    expectSame({ editable }, { editable: false });
  },

  async sorting() {
    const { combat } = await makeFight();
    const sorts = async (change: () => Promise<unknown> | undefined) => {
      const { turns } = combat;
      await change();
      return combat.turns !== turns;
    };
    const found = {
      onCombatant: await sorts(() => combat.combatants.contents[0]?.update({ initiative: 5 })),
      onCombat: await sorts(() => combat.update({ system: { order: "advanced" } } as Combat.UpdateData)),
    };
    expectSame({ sorted: found }, { sorted: { onCombatant: true, onCombat: false } });
  },

  async status() {
    if (game.release.generation < 14) throw new Untestable(t("SF.Check.Skip.v14"));
    const actor = await makeActor("npc");
    await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: true });
    const { isTemporary, _source } = actor.effects.contents[0] ?? refuse("SF.Refusal.NotSaved");
    const { showIcon } = _source as { showIcon?: number };
    expectSame({ status: { isTemporary, showIcon } }, { status: { isTemporary: false, showIcon: 2 } });
  },
};
