// Tokens, and the effects on their actors.
import { actorAt } from "../../foundry/actors";
import { iconPath } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { ownData } from "../../small-fortune/actors/actor-model";
import { dealHit } from "../../small-fortune/damage/hit";
import { baseLevel } from "../../small-fortune/items/details";
import { MINOR } from "../../small-fortune/rules/damage";
import { expectSame, Untestable, type Checks } from "../expect";
import { itemOf, makeActor, makeToken, woundsOf } from "../scratch";

export const TOKENS: Checks = {
  async linking() {
    const { prototypeToken } = await makeActor("character");
    const base = await makeActor("npc");
    const { token, actor } = await makeToken(base);
    const { uuid } = actor;
    const npc = base.prototypeToken.actorLink;
    await token.update({ actorLink: true });
    const found = { character: prototypeToken.actorLink, npc, formerActor: actorAt(uuid)?.uuid };
    expectSame(found, { character: true, npc: false, formerActor: null });
  },

  async token() {
    const base = await makeActor("npc");
    const { token, actor } = await makeToken(base);
    await dealHit(actor, MINOR);
    const icon = [...actor.temporaryEffects, ...actor.appliedEffects].some(({ statuses }) =>
      statuses.has("minorWound"),
    );
    expectSame({ token: woundsOf(actor), base: woundsOf(base), icon }, { token: [MINOR], base: [], icon: true });
    expectSame({ editable: token.getBarAttribute("bar1")?.editable }, { editable: true });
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

  async baseActor() {
    const base = await makeActor("npc", { drama: { value: 2 } });
    await dealHit(base, MINOR);
    const { scene, actor } = await makeToken(base);
    // A new token's actor may have been prepared twice by now. One that is built as when the world loads has not.
    const rebuilt = new Scene.implementation(scene.toObject()).tokens.contents[0]?.actor;
    const stateOf = (one?: Actor.Implementation | null) =>
      one && { drama: ownData(one).drama.value, wounds: woundsOf(one) };
    // Drama passes to a token, and wounds do not.
    const wanted = { drama: 2, wounds: [] };
    expectSame({ token: stateOf(actor), loaded: stateOf(rebuilt) }, { token: wanted, loaded: wanted });
  },

  async tokenName() {
    const actor = await makeActor("npc");
    const change = { name: "renamed", img: iconPath("npc") };
    await actor.update(change);
    expectSame({ name: actor.prototypeToken.name, img: actor.prototypeToken.texture.src }, change);
  },

  async canvas() {
    if (!canvas?.ready) throw new Untestable(t("SF.Check.Skip.canvas"));
    const actor = await makeActor("npc");
    await dealHit(actor, MINOR);
    // Never stored, so it is on this screen only, as a token is while it is being placed.
    const given = { _id: foundry.utils.randomID(), actorLink: true, hidden: true, sight: { enabled: false } };
    const data = { ...(await actor.getTokenDocument()).toObject(), ...given };
    const token = new TokenDocument.implementation(data, { parent: canvas.scene }).object ?? refuse("SF.Check.Blank");
    const icons = new Set<string>();
    const draw = token["_drawEffect"].bind(token);
    Object.assign(token, {
      _drawEffect(...args: Parameters<typeof draw>) {
        icons.add(args[0]);
        return draw(...args);
      },
    });
    try {
      await token.draw();
      await token.drawEffects();
    } finally {
      token.destroy();
    }
    expectSame({ icons: [...icons] }, { icons: [iconPath("minorWound")] });
  },
};
