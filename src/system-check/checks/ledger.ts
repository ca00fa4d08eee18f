// How Foundry stores the ledger, on an actor and on an unlinked token.
import { d20Data } from "../../fortunes-die/actors/actor-model";
import { convertStatBlock } from "../../fortunes-die/actors/convert";
import { refuse } from "../../foundry/text";
import { deletion, replacement } from "../../foundry/versions";
import { cardOf } from "../../ledger/card-model";
import { undoCard } from "../../ledger/undo";
import { addEntry } from "../../ledger/write";
import { ownData } from "../../small-fortune/actors/actor-model";
import { houseRules } from "../../small-fortune/campaign/house-rules";
import { answerHit, dealHit } from "../../small-fortune/damage/hit";
import { HitCard } from "../../small-fortune/damage/hit-card-model";
import { baseLevel } from "../../small-fortune/items/details";
import { MINOR } from "../../small-fortune/rules/damage";
import { expectSame, type Checks } from "../expect";
import { createScratch, fromServer, itemOf, makeActor, makeToken, woundsOf } from "../scratch";

const award = (actor: Actor.Implementation, key: string, drama: number) =>
  addEntry(ownData(actor), key, { reason: "award", drama });

const keysOf = (actor: Actor.Implementation) => Object.keys(ownData(actor).ledger).toSorted();

const tokenActor = async () => (await makeToken(await makeActor("npc"))).actor;

/** The keys that an actor will have after a reload. A token's are stored with its scene. */
async function storedKeysOf(actor: Actor.Implementation): Promise<string[] | undefined> {
  const scene = actor.token?.parent as Scene.Stored | undefined;
  const stored = scene ? (await fromServer(scene)).tokens.contents[0]?.actor : await fromServer(actor as Actor.Stored);
  return stored ? keysOf(stored) : undefined;
}

// Format 2 put the turn and the write into each key.
const oldLedger = () => ({ old__1_write: { seq: 1, reason: "award", drama: 2 } });

/** Two entries that are written at the same time both count, and one can be deleted, as compaction does. */
async function mergeAndDelete(actor: Actor.Implementation): Promise<void> {
  await Promise.all([award(actor, "first", 1), award(actor, "second", 2)]);
  expectSame({ drama: ownData(actor).drama.value }, { drama: 3 });
  await actor.update({ system: { [actor.isToken ? "tokenLedger" : "ledger"]: deletion(["first"]) } });
  expectSame({ keys: keysOf(actor), stored: await storedKeysOf(actor) }, { keys: ["second"], stored: ["second"] });
}

export const LEDGER: Checks = {
  ledger: async () => mergeAndDelete(await makeActor("character")),

  tokenKey: async () => mergeAndDelete(await tokenActor()),

  async merging() {
    const actor = await makeActor("character");
    const { size } = actor.items;
    const update = [{ _id: itemOf(actor, "skill").id ?? "", system: { level: 2 } }];
    await addEntry(ownData(actor), "first", { reason: "award", drama: 1 }, { update });
    const stored = await fromServer(actor);
    expectSame(
      { items: stored.items.size, level: baseLevel(itemOf(stored, "skill")), keys: keysOf(stored) },
      { items: size, level: 2, keys: ["first"] },
    );
  },

  async actorFromToken() {
    const base = await makeActor("npc");
    const { actor } = await makeToken(base);
    await award(actor, "token", 1);
    await award(base, "base", 2);
    const copy = await createScratch<Actor.Stored>(Actor.implementation, { ...actor.toObject(), _id: undefined });
    expectSame({ token: keysOf(actor), copy: keysOf(copy) }, { token: ["token"], copy: ["token"] });
  },

  async olderFormat() {
    const actor = await makeActor("character", { ledger: oldLedger() });
    const stored = await fromServer(actor);
    expectSame({ keys: keysOf(stored), drama: ownData(stored).drama.value }, { keys: ["old"], drama: 2 });
  },

  async olderToken() {
    const { actor } = await makeToken(await makeActor("npc"), { system: { ledger: oldLedger() } });
    expectSame({ keys: keysOf(actor) }, { keys: ["old"] });
    await award(actor, "second", 1);
    expectSame({ stored: await storedKeysOf(actor) }, { stored: ["old", "second"] });
  },

  async replacedLedger() {
    const base = await makeActor("character");
    await award(base, "first", 1);
    const { token } = await makeToken(base);
    // As the upgrade to format 3 does.
    await base.update({ system: replacement("ledger", { second: ownData(base).ledger.first }) }, { diff: false });
    expectSame(
      { stored: await storedKeysOf(base), token: token.actor && keysOf(token.actor) },
      { stored: ["second"], token: ["second"] },
    );
  },

  async barValues() {
    const created = await makeActor("character", { drama: { value: 2 } });
    const updated = await makeActor("character");
    const token = await tokenActor();
    const change: object = { system: { drama: { value: 3 } } };
    await Promise.all([updated.update(change), token.update(change)]);
    const drama = [created, updated, token].map((actor) => ownData(actor).drama.value);
    expectSame({ drama }, { drama: [2, 3, 3] });
  },

  /** The entry for a score of 0 is worked out on a clone of the actor. */
  async statBlock() {
    const { actor } = await makeToken(await makeActor("d20", { abilities: { dex: { base: null } } }));
    await convertStatBlock(actor, "Str 18, Dex 0, Con 10, Int 10, Wis 10, Cha 10");
    const { str, dex } = d20Data(actor)?.stats.scores ?? {};
    expectSame({ strength: str?.modifier, crippled: dex?.crippled }, { strength: 4, crippled: true });
  },

  async hit() {
    const actor = await makeActor("character");
    const state = () => ({ drama: ownData(actor).drama.value, wounds: woundsOf(actor) });
    const drama = 1 + houseRules().dramaPrices.damage;
    await award(actor, "first", drama);
    const card = cardOf(await dealHit(actor, MINOR + 1), HitCard) ?? refuse("SF.Refusal.WrongCard");
    await answerHit(actor, card.key(), 1);
    expectSame(state(), { drama: 1, wounds: [MINOR] });
    await undoCard(card);
    expectSame(state(), { drama, wounds: [] });
  },
};
