import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { onBothCores, openParty } from "../party.js";

const FILES = readdirSync("assets/emblems");
const EMBLEMS = FILES.map((file) => `systems/small-fortune/assets/emblems/${file}`);
const pictures = (actor) => [actor.img, actor.prototypeToken.texture.src];

test("every emblem has a colour of its own", () => {
  const colourOf = (file) => readFileSync(`assets/emblems/${file}`, "utf8").match(/<rect [^>]*fill="(#\w+)"/)[1];
  expect(new Set(FILES.map(colourOf)).size).toBe(FILES.length);
});

onBothCores("emblems", (core) => {
  test("new actors get the least used one, singly, at the same time or in a batch", async () => {
    const { gm } = await openParty(core, "gm");
    const { Actor } = gm;
    await Actor.deleteDocuments(gm.game.actors.map(({ id }) => id));
    const create = (type = "character") => Actor.create({ name: "New", type });
    const actors = [await create(), await create("d20"), ...(await Promise.all([create(), create("object")]))];
    const batch = EMBLEMS.slice(actors.length).map(() => ({ name: "Guard", type: "npc" }));
    actors.push(...(await Actor.createDocuments(batch)));
    expect(actors.map(({ img }) => img).toSorted()).toEqual(EMBLEMS);
    for (const actor of actors) expect(actor.prototypeToken.texture.src).toBe(actor.img);

    const freed = actors[9].img;
    await actors[9].delete();
    expect((await create()).img).toBe(freed);
    expect((await create()).img).toBe(actors[0].img);
  });

  test("a picture that was given is kept", async () => {
    const { gm } = await openParty(core, "gm");
    const prototypeToken = { texture: { src: "token.webp" } };
    const [both, portrait, token] = await gm.Actor.createDocuments([
      { name: "Both", type: "character", img: "face.webp", prototypeToken },
      { name: "Portrait", type: "npc", img: "face.webp" },
      { name: "Token", type: "npc", prototypeToken },
    ]);
    expect(pictures(both)).toEqual(["face.webp", "token.webp"]);
    expect(portrait.img).toBe("face.webp");
    expect(EMBLEMS).not.toContain(portrait.prototypeToken.texture.src);
    expect(pictures(token)).toEqual([expect.stringContaining("/emblems/"), "token.webp"]);
  });
});
