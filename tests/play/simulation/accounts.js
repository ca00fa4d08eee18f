// The invariants about points: balances equal the book, and everything is paid for and applied exactly once.
// Each check calls `breach(kind, detail)`.
import { isDeepStrictEqual } from "node:util";
import { isVoid, reckon, reckonD20 } from "./book.js";

const WITH_CARD = /^(roll|award|invoked|invokedByGM|stuffLost|session|downtime|d20.*)$/;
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

/** Points that were not there. A round is the exception: its rolls are agreed beforehand, and owed if need be. */
function checkOverdraft(actor, { entries, fresh }, standing, breach) {
  const now = reckon(standing);
  const recent = [...fresh].flatMap((key) => entries.get(key) ?? []);
  // Undoing what was since spent leaves a debt, by design.
  if (recent.some(({ reason }) => reason === "undo" || reason === "session")) return;
  const spends = standing.filter(({ key, reason }) => fresh.has(key) && !(reason === "roll" && key.includes("-")));
  const inRounds = standing.filter((entry) => fresh.has(entry.key) && !spends.includes(entry));
  for (const field of ["drama", "development"]) {
    const balance = now[field] - total(inRounds, field);
    if (balance < 0 && spends.some((entry) => entry[field] < 0)) breach("overdrawn", `${field} is ${now[field]}`);
  }
  if (recent.some(({ advance }) => advance)) return;
  for (const { item, count } of [...spends, ...inRounds].flatMap(({ uses }) => uses)) {
    const level = actor.items.get(item)?.system.level;
    if (count > 0 && now.spent[item] > level) breach("overdrawn", `${now.spent[item]} of ${level} uses of ${item}`);
  }
}

function checkLevels(actor, { levels }, standing, breach) {
  for (const [id, first] of levels) {
    const level = actor.items.get(id)?._source.system.level;
    const bought = total(
      standing.flatMap(({ advance }) => (advance?.item === id ? advance : [])),
      "levels",
    );
    if (level === undefined || level === first + bought) continue;
    breach("level", `${id} is level ${level}, and ${first + bought} are paid for`);
    levels.set(id, level - bought);
  }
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
  checkOverdraft(actor, account, standing, breach);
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
    if (didAtOnce && !entry) breach("unpaid", "it has no entry");
    if (type !== "roll") continue;
    checkPayment(card.thrown, entry, breach);
    const steps = [...entries.values()].filter(({ key }) => key.startsWith(`${id}-fortune`) && !isVoid(entries, key));
    const bought = card.result.fortune - card.rolled.fortune - card.correction.fortune;
    if (bought !== 0 - total(steps, "drama")) breach("unpaid", `${bought} Fortune for ${total(steps, "drama")} Drama`);
  }
}

/** Modules hear of each step of Fortune once, and of nothing that was not stored. */
export function checkHeard(world, actor, breach) {
  const { entries, fresh } = world.accountOf(actor);
  const heard = world.heard.filter((uuid) => uuid === actor.uuid).length;
  const stored = [...fresh].filter((key) => entries.get(key)?.reason === "fortune").length;
  if (heard > stored) breach("twice", `${stored} steps of Fortune were announced ${heard} times`);
}
