// Combats and combatants that hold our data, and a round that is resolved.
import { scratchMark } from "../../foundry/documents/scratch-mark";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { startFight } from "../../small-fortune/combat/api";
import { begin, boardOf, engage, setAdvantage } from "../../small-fortune/combat/engage";
import { fighterData, fightOf } from "../../small-fortune/combat/fight-model";
import { join } from "../../small-fortune/combat/join";
import { resolveRound } from "../../small-fortune/combat/rounds/resolve";
import { RoundCard } from "../../small-fortune/combat/rounds/round-card-model";
import { dealHit } from "../../small-fortune/damage/hit";
import { CRITICAL } from "../../small-fortune/rules/damage";
import { expectSame, observed, type Checks } from "../expect";
import { createScratch, makeActor, makeToken, woundsOf } from "../scratch";

/** It is tied to a scene that nobody views, so it is in nobody's tracker. */
const makeCombat = (scene: Scene.Stored) =>
  createScratch<Combat.Stored>(Combat.implementation, { scene: scene.id, active: false });

/** A fighter with no token who is bound to beat an unlinked one. */
export async function makeFight() {
  const strong = await makeActor("npc", { dice: 30 });
  const base = await makeActor("npc", { dice: 0 });
  const { scene, actor: weak } = await makeToken(base);
  const combat = await makeCombat(scene);
  await join(combat, [strong, weak]);
  const board = boardOf(combat);
  const fighterOf = ({ uuid }: Actor.Implementation) =>
    [...board.fighters.values()].find(({ combatant }) => combatant.actor?.uuid === uuid) ??
    refuse("SF.Combat.NoFighter");
  const first = fighterOf(strong);
  const second = fighterOf(weak);
  await engage(board, [[first, second]]);
  await setAdvantage(board, first, second, 1);
  await combat.startCombat();
  return { combat, base, weak };
}

export const COMBAT: Checks = {
  async combatModels() {
    const combat = await makeCombat((await makeToken(await makeActor("npc"))).scene);
    const actor = await makeActor("npc");
    await join(combat, [actor]);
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
  },

  async startFight() {
    const actor = await makeActor("npc");
    const { scene } = await makeToken(actor);
    const _id = foundry.utils.randomID();
    // Making this combat the active one would take that from a combat of the GM's.
    const mayActivate = !game.combats.some(({ active }) => active);
    const beforeCreation = Hooks.once("preCreateCombat", (combat, _data, options) => {
      combat.updateSource({ _id, scene: scene.id, ...scratchMark(_id) } as Combat.UpdateData);
      options.keepId = true;
    });
    let startedEmpty = false;
    const afterCreation = Hooks.once("createCombat", (combat) => {
      startedEmpty = combat.started;
      if (!mayActivate) Object.assign(combat, { activate: async () => [] });
    });
    const combat = await startFight([actor, { name: t("SF.Check.Title"), dice: 3 }]).finally(() => {
      Hooks.off("preCreateCombat", beforeCreation);
      Hooks.off("createCombat", afterCreation);
    });
    const { active, round, turn } = combat;
    const found = { startedEmpty, active, round, turn, pairs: boardOf(combat).pairs.size };
    await combat.delete();
    expectSame(found, { startedEmpty: false, active: mayActivate, round: 1, turn: null, pairs: 1 });
    return mayActivate ? undefined : observed("notActivated");
  },

  /** With no token, or with one that is gone, Foundry would go by the actor in the sidebar. */
  async fighterIdentity() {
    const disguised = await makeActor("npc");
    await disguised.update({ prototypeToken: { name: "disguise" } });
    const { scene, token, actor } = await makeToken(await makeActor("npc"));
    const combat = await makeCombat(scene);
    await join(combat, [disguised, actor]);
    const { name } = combat.combatants.find(({ actorId }) => actorId === disguised.id) ?? {};
    await token.delete();
    const withBaseActor = combat.combatants.some((combatant) => combatant.actor?.id === actor.id);
    expectSame({ name, withBaseActor }, { name: "disguise", withBaseActor: false });
  },

  async bareFighters() {
    const combat = await makeCombat((await makeToken(await makeActor("npc"))).scene);
    await join(combat, [{ name: t("SF.Check.Title"), dice: 3, count: 2 }]);
    await begin(boardOf(combat));
    const withoutActor = combat.combatants.filter(({ actor }) => !actor).length;
    expectSame({ round: combat.round, withoutActor }, { round: 1, withoutActor: 2 });
  },

  async defeated() {
    const { combat, weak } = await makeFight();
    await dealHit(weak, CRITICAL);
    const defeated = combat.combatants.filter(({ isDefeated }) => isDefeated).length;
    expectSame({ defeated }, { defeated: 1 });
  },

  async exchange() {
    const { combat, base, weak } = await makeFight();
    const { hits } = cardOf(await resolveRound(combat), RoundCard) ?? refuse("SF.Refusal.WrongCard");
    expectSame(
      { round: combat.round, hits: hits.length, token: woundsOf(weak), base: woundsOf(base) },
      { round: 2, hits: 1, token: hits.map(({ level }) => level), base: [] },
    );
  },
};
