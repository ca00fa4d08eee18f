// What play rests on: storage, rolls, tokens and an exchange.
import { giveAward } from "../../actions/award";
import { addFighters, boardOf, engage, setAdvantage } from "../../actions/combat/engage";
import { resolveRound } from "../../actions/combat/resolve";
import { withdraw } from "../../actions/commit";
import { ownData } from "../../actions/guards";
import { answerHit, dealHit } from "../../actions/hit";
import { undoCard } from "../../actions/undo";
import { FortuneRoll } from "../../dice/fortune-roll";
import { SYSTEM } from "../../host/system";
import { refuse } from "../../host/text";
import { cardOf } from "../../models/cards/card";
import { HitCard } from "../../models/cards/hit";
import { RollCard } from "../../models/cards/roll";
import { RoundCard } from "../../models/cards/round";
import { MINOR } from "../../rules/small-fortune/damage";
import { startRoll } from "../start-roll";
import { make, makeActor, makeToken } from "./scratch";
import { expectSame, saw, type Checks } from "./verdict";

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
  async packs() {
    const counts = [];
    for (const { name } of game.system.packs) {
      const count = (await game.packs.get(`${SYSTEM}.${name}`)?.getDocuments())?.length;
      counts.push(count || refuse("SF.Check.EmptyPack", { name }));
    }
    return saw("packs", { packs: counts.length, documents: counts.reduce((sum, count) => sum + count, 0) });
  },

  async roll() {
    const message = await rollSkill(await makeActor("character"));
    const { thrown, rolled } = cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard");
    // What a client builds when it loads the world.
    const [roll] = new ChatMessage.implementation(JSON.parse(JSON.stringify(message))).rolls;
    expectSame({ class: roll?.constructor.name }, { class: FortuneRoll.name });
    const { pool, fortuneFaces, faces } = thrown;
    expectSame(
      { ...(roll as FortuneRoll).thrown, total: roll?.total },
      { pool, fortuneFaces, faces, total: rolled.total },
    );

    // The dice seldom give a reroll when one is wanted, so it is added as a throw would add it.
    const six = await FortuneRoll.ofPool(1).evaluate({ maximize: true });
    six.dice[0]?.results.push({ result: 3, active: false });
    const again = Roll.fromJSON(JSON.stringify(six)) as FortuneRoll;
    expectSame({ rerolls: again.thrown.fortuneFaces, total: again.total }, { rerolls: [6, 3], total: 6 });
    return saw("roll");
  },

  async ledger() {
    for (const actor of [await makeActor("character"), (await makeToken(await makeActor("npc"))).actor]) {
      const entry = (key: string, drama: number) => actor.update({ system: { ledger: { [key]: { drama } } } });
      await Promise.all([entry("first", 1), entry("second", 2)]);
      const merged = ownData(actor).drama.value;
      await withdraw(actor, "first");
      const keys = Object.keys(ownData(actor).ledger);
      expectSame({ [actor.type]: { merged, keys } }, { [actor.type]: { merged: 3, keys: ["second"] } });
    }
    return saw("ledger");
  },

  async hit() {
    const actor = await makeActor("character");
    const state = () => ({ drama: ownData(actor).drama.value, wounds: woundsOf(actor) });
    await giveAward(actor, { drama: 2 });
    const card = cardOf(await dealHit(actor, MINOR + 1), HitCard) ?? refuse("SF.Refusal.WrongCard");
    await answerHit(card, "", 1);
    expectSame(state(), { drama: 1, wounds: [MINOR] });
    await undoCard(card);
    expectSame(state(), { drama: 2, wounds: [] });
  },

  async token() {
    const base = await makeActor("npc");
    const { actor } = await makeToken(base);
    await dealHit(actor, MINOR);
    const icon = [...actor.temporaryEffects, ...actor.appliedEffects].some(({ statuses }) =>
      statuses.has("minorWound"),
    );
    expectSame({ token: woundsOf(actor), base: woundsOf(base), icon }, { token: [MINOR], base: [], icon: true });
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
