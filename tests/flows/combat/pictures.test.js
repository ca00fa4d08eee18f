import { expect, test } from "vitest";
import { onBothCores, openParty } from "../party.js";

onBothCores("a fighter's picture", (core) => {
  test("is a still one for a video token, and never the portrait that its token hides", async () => {
    const { gm } = await openParty(core, "gm");
    const npc = (name, src) =>
      gm.Actor.create({ type: "npc", name, img: "unmasked.png", prototypeToken: { texture: { src } } });
    const [hooded, ghost] = [await npc("Stranger", "hooded.png"), await npc("Ghost", "ghost.webm")];
    const tokens = [{ name: "Ghost", actorId: ghost.id, texture: { src: "ghost.webm" } }];
    const [token] = (await gm.window.Scene.create({ name: "Crypt", tokens })).tokens;
    await gm.game.fortune.startFight([hooded, ghost, token.actor, { actor: ghost, count: 2 }]);
    const still = expect.stringMatching(/\.svg$/);
    const pictures = gm.game.combat.combatants.map(({ img }) => img);
    expect(pictures).toEqual(["hooded.png", still, still, still, still]);
  });
});
