// What we ask of actors, tokens and combats that few other systems do.
import { ownData } from "../../small-fortune/actors/actor-model";
import { addFighters, boardOf } from "../../small-fortune/combat/engage";
import { fighterData, fightOf } from "../../small-fortune/combat/fight-model";
import { dealHit } from "../../small-fortune/damage/hit";
import { baseLevel } from "../../small-fortune/items/details";
import { MINOR } from "../../small-fortune/rules/damage";
import { itemOf, make, makeActor, makeToken, withdraw } from "../scratch";
import { expectSame, type Checks } from "../verdict";
import { woundsOf } from "./play";

export const DOCUMENTS: Checks = {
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
      .rollItems.find(({ type }) => type === "skill")?.level;
    expectSame({ played, stored: baseLevel(itemOf(actor, "skill")) }, { played: 2, stored: 1 });
  },

  async tokenKey() {
    const { actor } = await makeToken(await makeActor("npc"));
    await actor.update({ system: { ledger: { first: { drama: 1 }, second: { drama: 2 } } } });
    await withdraw(actor, "first");
    expectSame({ keys: Object.keys(ownData(actor).ledger) }, { keys: ["second"] });
  },

  async baseActor() {
    const base = await makeActor("npc");
    await dealHit(base, MINOR);
    const { scene, actor } = await makeToken(base);
    // A new token's actor may have been prepared twice by now. One that is built as when the world loads has not.
    const loaded = new Scene.implementation(scene.toObject()).tokens.contents[0]?.actor;
    expectSame(
      { base: woundsOf(base), token: woundsOf(actor), loaded: loaded && woundsOf(loaded) },
      { base: [MINOR], token: [], loaded: [] },
    );
  },
};
