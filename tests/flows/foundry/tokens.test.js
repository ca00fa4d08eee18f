// What Foundry does and does not pass on from an actor to its tokens. docs/dev/foundry-api.md gives the evidence.
import { expect, test } from "vitest";
import { onBothCores, openParty } from "../party.js";

onBothCores("an actor and its tokens", (core) => {
  test("an unlinked token ignores entries that linger after its base actor's ledger was replaced", async () => {
    const { gm } = await openParty(core, "gm");
    const tokens = [{ name: "Double", actorId: gm.actor("Mara Quill").id, actorLink: false }];
    const [{ actor }] = (await gm.window.Scene.create({ name: "Yard", tokens })).tokens;
    const before = actor.system.drama.value;
    actor.updateSource({ system: { ledger: { gone: { seq: 99, reason: "award", drama: 5, whisper: [] } } } });
    actor.reset();
    expect(actor.system.drama.value).toBe(before);
    await gm.game.fortune.awardDrama(actor, 1);
    expect(actor.system.drama.value).toBe(before + 1);
  });

  test("a new portrait replaces the emblem on the token too, but not a picture that was chosen for it", async () => {
    const { gm } = await openParty(core, "gm");
    const actor = await gm.Actor.create({ type: "npc", name: "Ferryman" });
    expect(actor.prototypeToken.texture.src).toContain("emblems");
    await actor.update({ img: "hooded.png" });
    expect(actor.prototypeToken.texture.src).toBe("hooded.png");
    await actor.update({ img: "unmasked.png" });
    expect(actor.prototypeToken.texture.src).toBe("hooded.png");
  });

  test("a duplicate of a shared actor that players cannot see is as secret as the original", async () => {
    const { gm } = await openParty(core, "gm");
    const ship = await gm.Actor.create({ type: "shared", name: "Marigold" });
    await ship.update({ ownership: { default: 0 } });
    const copy = await ship.clone({ name: "Marigold (Copy)" }, { save: true, addSource: true });
    expect(copy.ownership.default).toBe(0);
  });
});
