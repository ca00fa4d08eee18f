// The invariants about points: balances equal the book, and everything is paid for and applied exactly once.
// Each check calls `breach(kind, detail)`.
import { isDeepStrictEqual } from "node:util";
import { isVoid, reckon, reckonD20 } from "./book.js";
import { KIT } from "./world.js";

const WITH_CARD = /^(roll|award|invoked|invokedByGM|stuffLost|session|downtime|d20.*)$/;
const RASH = KIT[0]._id;
const total = (list, field) => list.reduce((sum, one) => sum + one[field], 0);

/** The same figures as `reckon` gives, as the system has them. */
export function balancesOf({ type, system: { tally } }) {
  if (type === "d20") return { wounds: tally.wounds, levels: tally.hitDice.length };
  return {
    drama: tally.drama,
    development: tally.development,
    spent: Object.fromEntries([...tally.spent].filter(([, count]) => count)),
    wounds: Object.fromEntries(tally.wounds.map(({ id, level }) => [id, level])),
  };
}

const boughtIn = (standing, id) =>
  total(
    standing.flatMap(({ advance }) => (advance?.item === id ? advance : [])),
    "levels",
  );

/** Each write against what stood when it arrived. Only a round's rolls, which are agreed beforehand, may owe Drama. */
function checkWrite({ added, standing }, { levels }, breach) {
  const now = reckon(standing);
  const allowance = standing.findLast((entry) => entry.allowance !== null)?.allowance ?? 0;
  for (const { key, reason, drama, development, uses } of added) {
    const inRound = reason === "roll" && key.includes("-");
    if (drama < 0 && now.drama < 0 && !inRound) breach("overdrawn", `Drama is ${now.drama}`);
    if (development < 0 && now.development < 0) breach("overdrawn", `${now.development} Development Points`);
    for (const { item, count } of uses) {
      const level = levels.get(item) + boughtIn(standing, item);
      if (count > 0 && now.spent[item] > level) breach("overdrawn", `${now.spent[item]} of ${level} uses of ${item}`);
    }
    const setsDrama = reason === "session" || (reason === "downtime" && drama);
    if (setsDrama && now.drama !== allowance) breach("balance", `${reason} gave ${now.drama} of ${allowance} Drama`);
  }
}

function checkLevels(actor, { levels }, standing, breach) {
  for (const [id, first] of levels) {
    const [system, bought] = [actor.items.get(id)?._source.system, boughtIn(standing, id)];
    // Levels are gone with an item that is deleted, even if an undo brings one of them back.
    if (!system) levels.delete(id);
    if (system?.level === undefined) continue;
    if (system.level !== first + bought)
      breach("level", `${id} is level ${system.level}, and ${first + bought} are paid for`);
    if (!system.specialties) continue;
    const moves = standing.flatMap(({ advance }) => (advance?.item === id ? advance : []));
    const count = (name) =>
      Number(name === "duels") +
      total(
        moves.filter((move) => move.specialties.includes(name)),
        "levels",
      );
    const due = [...new Set(["duels", ...moves.flatMap((move) => move.specialties)])].filter((name) => count(name) > 0);
    if (!isDeepStrictEqual([...system.specialties].sort(), due.sort()))
      breach("level", `${id} has ${system.specialties}, not ${due}`);
  }
  const paid = new Set(standing.flatMap(({ advance }) => (advance?.insteadOf ? advance.item : [])));
  const isFree = ({ id, type }) => type === "trait" && id !== RASH && !paid.has(id) && !actor.system.tally.lost.has(id);
  for (const { name } of actor.items.filter(isFree)) breach("unpaid", `the Trait ${name}`);
}

export function checkAccount(world, actor, breach) {
  const account = world.accountOf(actor);
  const { standing, fresh } = account;
  const [due, shown] = [(actor.type === "d20" ? reckonD20 : reckon)(standing), balancesOf(actor)];
  if (standing.some(({ reason }) => reason === "d20Death")) due.wounds = shown.wounds;
  if (!isDeepStrictEqual(due, shown)) breach("balance", `${JSON.stringify(shown)} should be ${JSON.stringify(due)}`);

  for (const { key, reason, origin, advance } of standing.filter((entry) => fresh.has(entry.key))) {
    const hasCard = world.witness.game.messages.has(key) || world.tidied.has(key);
    if (WITH_CARD.test(reason) && !key.includes("-") && !hasCard) breach("no card", `${reason} ${key} is paid for`);
    if (advance?.insteadOf && !actor.items.has(key) && !world.tidied.has(key)) breach("no card", `no Trait ${key}`);
    if (origin && reason === "d20Hurt" && standing.filter((entry) => entry.origin === origin).length > 1) {
      breach("twice", `the damage of ${origin}`);
    }
  }
  if (actor.type === "d20") return;
  for (const write of account.writes) checkWrite(write, account, breach);
  checkLevels(actor, account, standing, breach);
}

function checkPayment({ payments }, entry, breach, mayShift) {
  const [uses, drama] = [total(payments, "uses"), total(payments, "drama")];
  const paid = entry ? [total(entry.uses, "count"), 0 - entry.drama] : [0, 0];
  const fits = mayShift ? paid[0] + paid[1] === uses + drama : paid[0] === uses && paid[1] === drama;
  if (!fits) breach("unpaid", `${uses} uses and ${drama} Drama were due, and ${paid.join(" and ")} paid`);
}

function checkHit(card, { level, step }, entries, breach) {
  const key = card.key(step);
  const entry = !isVoid(entries, key) && entries.get(key);
  if (entry && (entry.drama < -level || (entry.wounds[0]?.level ?? 0) < level + entry.drama)) {
    breach("unpaid", `a hit of ${level} became ${JSON.stringify(entry.wounds)} for ${entry.drama} Drama`);
  }
}

function checkRound(card, entriesOf, { game }, breach) {
  const fight = game.combats.get(card.combat)?.system;
  // A card that is not finished yet is on the board for the GM to finish.
  if (!fight || fight.resolved < card.number) return;
  for (const { key: pair, sides } of card.fought) {
    const books = sides.map(({ actor }) => entriesOf(actor.uuid));
    if (!books.every(Boolean)) continue;
    const key = card.key(pair);
    const undone = books.map((entries) => isVoid(entries, key));
    const shift = fight.pairs[pair]?.shifts[card.key()];
    if (undone[0] !== undone[1] || (shift && shift.undone !== undone[0])) breach("half undone", `exchange ${pair}`);
    if (undone.includes(true)) continue;
    const hit = card.hits.find(({ step }) => step.startsWith(pair));
    for (const [index, entries] of books.entries()) {
      checkPayment(sides[index].thrown, entries.get(`${key}-${index}-roll`), breach, true);
      const taken = [...entries.values()].filter((one) => one.reason === "hit" && one.key.startsWith(key));
      const strays = taken.filter((one) => !isVoid(entries, one.key) && one.key !== (hit && card.key(hit.step)));
      if (strays.length) breach("stale hit", `${strays[0].key} stands, which the card no longer deals`);
      if (hit) checkHit(card, hit, entries, breach);
    }
  }
}

/** Whether a later start of play or Downtime has taken the place of this one. */
function isOvertaken({ witness, accountOf }, id, uuid) {
  const { type } = witness.game.messages.get(id);
  const messages = witness.game.messages.contents;
  const { entries } = accountOf(witness.fromUuidSync(uuid));
  return messages
    .slice(messages.findIndex((one) => one.id === id))
    .some((one) => one.type === type && entries.has(one.id));
}

/** What a card says happened is what the book has. */
export function checkCard(world, { id, type, system: card }, breach) {
  const entriesOf = (uuid) => {
    const actor = uuid && world.witness.fromUuidSync(uuid, { strict: false });
    return actor && world.accountOf(actor).entries;
  };
  if (type === "round") return checkRound(card, entriesOf, world.witness, breach);
  if (type === "request") {
    const rolls = world.witness.game.messages.filter(({ system }) => system.replyTo === id && !system.undone);
    const rollers = rolls.map(({ system }) => system.actor.uuid).filter(entriesOf);
    if (new Set(rollers).size < rollers.length) breach("twice", "one actor has two answers");
  }
  for (const uuid of card.actors.filter(entriesOf)) {
    const entries = entriesOf(uuid);
    const [entry, undone] = [entries.get(id), card.isUndone(uuid)];
    if (undone && entry && !isVoid(entries, id)) breach("half undone", "it shows as undone, and still counts");
    if (!undone && isVoid(entries, id)) breach("half undone", "it stands, and no longer counts");
    if (undone) continue;
    if (type === "hit") checkHit(card, card.hits[0], entries, breach);
    const didAtOnce = type === "d20Change" || (type === "drama" && (!card.offered || card.reason === "invokedByGM"));
    if (["session", "downtime"].includes(type) && !entry && !isOvertaken(world, id, uuid))
      breach("unpaid", `${uuid} was missed`);
    if (didAtOnce && !entry) breach("unpaid", "it has no entry");
    if (type !== "roll") continue;
    checkPayment(card.thrown, entry, breach);
    const steps = [...entries.values()].filter(({ key }) => key.startsWith(`${id}-fortune`) && !isVoid(entries, key));
    const bought = card.result.fortune - card.rolled.fortune - card.correction.fortune;
    if (bought !== 0 - total(steps, "drama")) breach("unpaid", `${bought} Fortune for ${total(steps, "drama")} Drama`);
  }
}

/** Modules hear of each step of Fortune, hit and undo once at most, and of nothing that was not stored. */
export function checkHeard(world, actor, breach) {
  const { entries, fresh } = world.accountOf(actor);
  for (const [hook, reason] of Object.entries({ improveFortune: "fortune", takeHit: "hit", undo: "undo" })) {
    const heard = world.heard.filter(([name, uuid]) => name === hook && uuid === actor.uuid).length;
    const stored = [...fresh].filter((key) => entries.get(key)?.reason === reason).length;
    if (heard > stored) breach("twice", `${hook} was called ${heard} times for ${stored} entries`);
  }
}

/** A round is announced once, unless its card was deleted and it was fought again. */
export function checkRoundsHeard({ heard, tidied }, breach) {
  const ids = heard.flatMap(([name, id]) => (name === "resolveRound" && !tidied.has(id) ? id : []));
  if (new Set(ids).size < ids.length) breach("twice", "resolveRound was called twice for one card");
}
