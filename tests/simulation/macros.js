// What people do through the API, the token bars and Foundry's own controls, allowed or not.
// Each is `[weight, who usually does it, plan]`. A plan makes its choices at once, and gives `[details, act]`, or
// nothing if there is nothing to act on. `act` runs later, maybe twice, on whichever client's turn it is.
import { castOf, SECRET, secretOf } from "./world.js";

const VISIBILITIES = ["public", "public", "gm", "blind", "self"];
const ABILITIES = ["str", "dex", "con"];
const BAD = [-1, 1.5, "", "many", 1e9, null];

const number = ({ dice }, low, high) => (dice.odds(0.04) ? dice.pick(BAD) : dice.between(low, high));

function choice({ dice }) {
  return {
    dialog: false,
    visibility: dice.pick(VISIBILITIES),
    ...(dice.odds(0.6) && { skill: dice.odds(0.03) ? "Juggling" : "Sword" }),
    ...(dice.odds(0.25) && { harmful: "Rash" }),
    ...(dice.odds(0.5) && { feats: { Lunge: dice.pick([1, 1, 1, 2, 2, 3]) } }),
    ...(dice.odds(0.15) && { stuff: { Mule: 1 } }),
  };
}

/** One of the latest cards of these types, by preference about the actor in focus. */
export function recentCard({ dice, witness, focus }, ...types) {
  const cards = witness.game.messages.filter(({ type }) => !types.length || types.includes(type));
  const about = cards.filter(({ system }) => (system.asked?.map(({ uuid }) => uuid) ?? system.actors).includes(focus));
  return dice.pick((about.length ? about : cards).slice(-3));
}

/** A call of `game.fortune[name]` on the actor in focus. */
const onActor = (name, args) => (world) => {
  const given = args(world);
  return [given, ({ fortune, actor }) => fortune[name](actor, ...structuredClone(given))];
};

const onCard =
  (name, types, args = () => []) =>
  (world) => {
    const [card, given] = [recentCard(world, ...types), args(world)];
    const act = ({ fortune, game, actor }) =>
      fortune[name](game.messages.get(card.id), ...given.map((one) => (one === "actor" ? actor : one)));
    return card && [[card.type, card.id, ...given], act];
  };

const onBar = (bar, low, high) => (world) => {
  const edit = [bar, world.dice.between(low, high), world.dice.odds(0.6)];
  return [edit, ({ actor }) => actor.modifyTokenAttribute(...edit)];
};

const onItem = (name, act) => () => [
  [name],
  (at) => at.actor.items.getName(name) && act(at.actor.items.getName(name), at),
];

const onFoe = (act) => (world) => {
  const isToken = world.focus.includes("Token");
  const { uuid } = world.dice.pick(
    castOf(world.witness).filter((one) => one.type !== "d20" && one.isToken !== isToken),
  );
  const value = world.dice.between(-1, 1);
  return [[uuid, value], (at) => act(at, at.find(uuid), value)];
};

const forParty = (name, options) => (world) => {
  const [given, alone] = [options(world), world.dice.odds(0.3)];
  return [[given, alone], ({ fortune, actor }) => fortune[name]({ ...given, ...(alone && { actors: [actor] }) })];
};

/** Foundry itself offers Delete only to those who may. */
const deleting = (find) => (world) => {
  const uuid = find(world)?.uuid;
  const act = ({ find: at, game }) => {
    return at(uuid)?.canUserModify(game.user, "delete") ? at(uuid).delete() : undefined;
  };
  return uuid && [[uuid], act];
};

const inFocus = ({ witness, focus }) => witness.fromUuidSync(focus);

const EVERYWHERE = {
  undo: [5, "any", onCard("undo", [])],
  deleteCard: [1.5, "any", deleting((world) => recentCard(world))],
  clearChat: [
    0.4,
    "gm",
    () => [
      [],
      ({ game }) => game.user.isGM && game.messages.documentClass.deleteDocuments(game.messages.map(({ id }) => id)),
    ],
  ],
  deleteActor: [0.15, "gm", deleting((world) => inFocus(world).token ?? inFocus(world))],
};

export const FORTUNE = {
  ...EVERYWHERE,
  roll: [
    14,
    "any",
    (world) => {
      const options = choice(world);
      // Its note is a text that only this roll carries.
      const note = ({ isGM, id }) => (options.visibility === "public" ? "" : isGM ? SECRET : secretOf(id));
      return [[options], ({ fortune, actor, game }) => fortune.roll(actor, { ...options, note: note(game.user) })];
    },
  ],
  rollDice: [
    1,
    "gm",
    ({ dice }) => {
      const visibility = dice.pick(VISIBILITIES);
      const name = ({ isGM }) => (isGM && visibility !== "public" ? SECRET : "Storm");
      return [[visibility], ({ fortune, game }) => fortune.rollDice(3, { visibility, name: name(game.user) })];
    },
  ],
  improveFortune: [7, "any", onCard("improveFortune", ["roll"])],
  oppose: [3, "any", onCard("oppose", ["roll"], (world) => ["actor", choice(world)])],
  awardDrama: [5, "gm", onActor("awardDrama", (world) => [number(world, -2, 4)])],
  applyDamage: [6, "gm", onActor("applyDamage", (w) => [number(w, 1, 3), w.dice.odds(0.1) ? { stuff: "Mule" } : {}])],
  answerHit: [7, "any", onCard("answerHit", ["hit"], (world) => [number(world, 0, 2)])],
  invoke: [4, "any", onItem("Guild", (item, { fortune }) => fortune.useItem(item))],
  goal: [1.5, "any", onItem("Home", (item, { fortune }) => fortune.useItem(item))],
  dramaBar: [2, "any", onBar("drama", -1, 3)],
  damageBar: [3, "any", onBar("damage", 0, 1)],
  requestRoll: [2, "gm", forParty("requestRoll", ({ dice }) => ({ visibility: dice.pick(VISIBILITIES) }))],
  blindRequest: [
    0.7,
    "gm",
    forParty("requestRoll", () => ({
      visibility: "blind",
      outcomes: [{ rank: 0, label: SECRET }],
      fortune: { good: SECRET },
    })),
  ],
  answerRequest: [4, "any", onCard("answerRequest", ["request"], (world) => ["actor", choice(world)])],
  engage: [3, "any", onFoe(({ fortune, actor }, foe) => fortune.engage(actor, foe))],
  setAdvantage: [0.5, "gm", onFoe(({ fortune, actor }, foe, value) => fortune.setAdvantage(actor, foe, value))],
  declare: [5, "any", onActor("declare", (world) => [choice(world)])],
  joinFight: [
    1,
    "gm",
    ({ dice }) => {
      const hidden = dice.odds(0.5);
      const mob = ({ isGM }) => ({ name: hidden && isGM ? SECRET : "Guard", dice: 3, count: 2, hidden });
      return [[hidden], ({ fortune, game }) => fortune.joinFight([mob(game.user)])];
    },
  ],
  resolveRound: [4, "gm", () => [[], ({ fortune }) => fortune.resolveRound()]],
  startSession: [1.5, "gm", forParty("startSession", ({ dice }) => ({ hours: dice.pick([0.25, 0.5, 1, "soon"]) }))],
  downtime: [1.5, "gm", forParty("downtime", (world) => ({ developmentPoints: number(world, 0, 3) }))],
  deleteItem: [0.1, "any", deleting((world) => world.dice.pick(inFocus(world).items.contents))],
  deleteCombat: [0.15, "gm", deleting(({ witness }) => witness.game.combats.contents[0])],
};

const onAbility = (world, more) => [{ ability: world.dice.pick(ABILITIES), amount: number(world, 1, 3), ...more }];
const quick = ({ dice }) => ({ dialog: false, visibility: dice.pick(VISIBILITIES) });

export const D20 = {
  ...EVERYWHERE,
  deleteActor: [0.5, ...EVERYWHERE.deleteActor.slice(1)],
  afflict: [
    5,
    "any",
    onActor("afflict", (w) => onAbility(w, { kind: w.dice.pick(["damage", "drain", "reduction"]), name: "Hex" })),
  ],
  endEffect: [2, "any", onActor("endEffect", () => ["Hex"])],
  restore: [3, "any", onActor("restore", onAbility)],
  rest: [2, "any", onActor("rest", () => [])],
  restParty: [1, "gm", () => [[], ({ fortune }) => fortune.restParty()]],
  loseHitPoints: [3, "any", onActor("loseHitPoints", () => ["1d6"])],
  healHitPoints: [3, "any", onActor("healHitPoints", (world) => [number(world, 1, 6)])],
  levelUp: [2, "any", onActor("levelUp", () => [])],
  raiseAbility: [1, "any", onActor("raiseAbility", ({ dice }) => [dice.pick(ABILITIES)])],
  confirmDeath: [0.3, "gm", onActor("confirmDeath", () => [])],
  rollSave: [2, "any", onActor("rollSave", (world) => ["will", quick(world)])],
  rollAttack: [2, "any", onActor("rollAttack", (world) => ["Axe", quick(world)])],
  rollDamage: [2, "any", onActor("rollDamage", (world) => ["Axe", quick(world)])],
};
