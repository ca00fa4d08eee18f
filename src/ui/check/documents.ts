// What we ask of actors, tokens and combats that few other systems do.
import { addFighters, boardOf } from "../../actions/combat/engage";
import { ownData } from "../../actions/guards";
import { dealHit } from "../../actions/hit";
import { fighterData, fightOf } from "../../models/combat/fight";
import { baseLevel } from "../../models/items/facet";
import { MINOR } from "../../rules/small-fortune/damage";
import { woundsOf } from "./play";
import { itemOf, make, makeActor, makeToken, withdraw } from "./scratch";
import { expectSame, type Checks } from "./verdict";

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
      .facets.find(({ type }) => type === "skill")?.level;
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
