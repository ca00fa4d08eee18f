// What play rests on: storage, tokens and an exchange.
import { actorAt } from "../../foundry/actors";
import { iconPath } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { undoCard } from "../../ledger/undo";
import { ownData } from "../../small-fortune/actors/actor-model";
import { addFighters, boardOf, engage, setAdvantage } from "../../small-fortune/combat/engage";
import { resolveRound } from "../../small-fortune/combat/rounds/resolve";
import { RoundCard } from "../../small-fortune/combat/rounds/round-card-model";
import { answerHit, dealHit } from "../../small-fortune/damage/hit";
import { HitCard } from "../../small-fortune/damage/hit-card-model";
import { giveAward } from "../../small-fortune/drama/award";
import { baseLevel } from "../../small-fortune/items/details";
import { startRoll } from "../../small-fortune/rolls/start-roll";
import { MINOR } from "../../small-fortune/rules/damage";
import { itemOf, make, makeActor, makeToken, withdraw } from "../scratch";
import { expectSame, Untestable, type Checks } from "../verdict";

export const woundsOf = (actor: Actor.Implementation): number[] => ownData(actor).wounds.map(({ level }) => level);

export const rollSkill = async (actor: Actor.Implementation) =>
  (await startRoll(actor, { skill: "skill", dialog: false, visibility: "self", against: null })) ??
  refuse("SF.Check.Stopped");

/** A fighter with no token who is bound to beat an unlinked one. The combat is tied to a scene that nobody views. */
export async function makeFight() {
  const [strong, base] = [await makeActor("npc", { dice: 30 }), await makeActor("npc", { dice: 0 })];
  const { scene, actor: weak } = await makeToken(base);
  const combat = await make<Combat.Stored>(Combat.implementation, { scene: scene.id, active: false, round: 1 });
  await addFighters(boardOf(combat), [strong, weak]);
  const board = boardOf(combat);
  const [first, second] = [strong, weak].map(({ uuid }) =>
    [...board.fighters.values()].find(({ combatant }) => combatant.actor?.uuid === uuid),
  );
  if (!first || !second) refuse("SF.Combat.NoFighter");
  await engage(board, [[first, second]]);
  await setAdvantage(board, first, second, 1);
  return { combat, base, weak };
}

export const PLAY: Checks = {
  async ledger() {
    for (const actor of [await makeActor("character"), (await makeToken(await makeActor("npc"))).actor]) {
      const entry = (key: string, drama: number) => actor.update({ system: { ledger: { [key]: { drama } } } });
      await Promise.all([entry("first", 1), entry("second", 2)]);
      expectSame({ [actor.type]: ownData(actor).drama.value }, { [actor.type]: 3 });
    }
    const actor = await makeActor("character", { ledger: { first: { drama: 1 }, second: { drama: 2 } } });
    await withdraw(actor, "first");
    expectSame({ keys: Object.keys(ownData(actor).ledger) }, { keys: ["second"] });
  },

  async merging() {
    const actor = await makeActor("character");
    const [{ size }, { id }] = [actor.items, itemOf(actor, "skill")];
    await actor.update({ system: { concept: "both" }, items: [{ _id: id, system: { level: 2 } }] } as Actor.UpdateData);
    expectSame({ items: actor.items.size, level: baseLevel(itemOf(actor, "skill")) }, { items: size, level: 2 });
  },

  async linking() {
    const { prototypeToken } = await makeActor("character");
    const { token, actor } = await makeToken(await makeActor("npc"));
    const [{ uuid }, npc] = [actor, token.actorLink];
    await token.update({ actorLink: true });
    const found = { character: prototypeToken.actorLink, npc, formerActor: actorAt(uuid)?.uuid };
    expectSame(found, { character: true, npc: false, formerActor: null });
  },

  async hit() {
    const actor = await makeActor("character");
    const state = () => ({ drama: ownData(actor).drama.value, wounds: woundsOf(actor) });
    await giveAward(actor, { drama: 2 });
    const card = cardOf(await dealHit(actor, MINOR + 1), HitCard) ?? refuse("SF.Refusal.WrongCard");
    await answerHit(actor, card.key(), 1);
    expectSame(state(), { drama: 1, wounds: [MINOR] });
    await undoCard(card);
    expectSame(state(), { drama: 2, wounds: [] });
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

  async canvas() {
    if (!canvas?.ready) throw new Untestable(t("SF.Check.Skip.canvas"));
    const actor = await makeActor("npc");
    await dealHit(actor, MINOR);
    // Never stored, so it is on this screen only, as a token is while it is being placed.
    const given = { _id: foundry.utils.randomID(), actorLink: true, hidden: true, sight: { enabled: false } };
    const data = { ...(await actor.getTokenDocument()).toObject(), ...given };
    const token = new TokenDocument.implementation(data, { parent: canvas.scene }).object ?? refuse("SF.Check.Blank");
    const icons = new Set<string>();
    const { _drawEffect: draw } = token as unknown as { _drawEffect: (path: string, tint: unknown) => unknown };
    Object.assign(token, {
      _drawEffect: (path: string, tint: unknown) => (icons.add(path), draw.call(token, path, tint)),
    });
    try {
      await token.draw();
      await token.drawEffects();
    } finally {
      token.destroy();
    }
    expectSame({ icons: [...icons] }, { icons: [iconPath("minorWound")] });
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
