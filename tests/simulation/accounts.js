// The invariants about points: no update is lost, and nothing is applied twice. Each check calls `breach(kind, detail)`.
import { isDeepStrictEqual } from "node:util";
import { isUndone, reckon, reckonD20 } from "./book.js";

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

/** The users whose writes in this burst changed an item. */
const writersOf = ({ table }, id) =>
  table.stats.log.filter(({ data }) => JSON.stringify(data).includes(`"_id":"${id}"`));

/** A level is a plain field, so of two writes to it in one instant the later stays. Otherwise it is what was paid for. */
function checkLevels(world, actor, account, breach) {
  for (const [id, first] of account.levels) {
    const level = actor.items.get(id)?._source.system.level;
    const writes = writersOf(world, id);
    if (level === undefined || writes.length > 1 || writes.some(({ error }) => error) || actor.isToken) continue;
    const paid = first + account.levelsBought(id);
    if (!Number.isNaN(paid) && level !== paid) breach("level", `${id} is level ${level}, and ${paid} are paid for`);
  }
  account.noteLevels(actor);
}

export function checkAccount(world, actor, breach) {
  const account = world.accountOf(actor);
  const { active, entries } = account;
  const due = (actor.type === "d20" ? reckonD20 : reckon)(active);
  const shown = balancesOf(actor);
  if (active.some(({ reason }) => reason === "d20Death")) due.wounds = shown.wounds;
  if (!isDeepStrictEqual(due, shown))
    breach("lost update", `${JSON.stringify(shown)} should be ${JSON.stringify(due)}`);

  const causes = active.flatMap(({ key, reason, origin }) =>
    reason === "d20Hurt" ? origin || [] : (/^(.*)-answer\d+$/.exec(key)?.[1] ?? []),
  );
  if (new Set(causes).size < causes.length) breach("twice", "one hit, offer or damage roll has two answers");
  if (actor.type === "d20") return;
  for (const { key, hit } of active.filter((entry) => entry.hit || entry.offer)) {
    const answer = active.find(
      (entry) => entry.key.startsWith(`${key}-answer`) && entry.key.split("-").length === key.split("-").length + 1,
    );
    if (!answer && !(key in actor.system.ledger)) breach("lost update", `${key} no longer waits`);
    if (hit && answer && (answer.wounds[0]?.level ?? 0) < hit.level + answer.drama) {
      breach("unpaid", `a hit of ${hit.level} became ${JSON.stringify(answer.wounds)} for ${answer.drama} Drama`);
    }
  }
  if (entries.size) checkLevels(world, actor, account, breach);
}

/** What a card says happened is what the book has. */
export function checkCard(world, { id, type, system: card }, breach) {
  for (const uuid of type === "round" ? [] : card.actors) {
    const actor = world.witness.fromUuidSync(uuid, { strict: false });
    if (!actor || card.isClosed(uuid)) continue;
    const { entries } = world.accountOf(actor);
    const entry = entries.get(id);
    if (card.isUndone(uuid) !== isUndone(entries, id)) breach("half undone", "the card and the ledger differ");
    if (card.entered && !entry) breach("unpaid", "it has no entry");
    if (type !== "roll" || card.isUndone(uuid)) continue;
    const due = [total(card.thrown.payments, "uses"), total(card.thrown.payments, "drama")];
    const paid = entry ? [total(entry.uses, "count"), 0 - entry.drama] : [0, 0];
    if (!isDeepStrictEqual(due, paid)) breach("unpaid", `${due} uses and Drama were due, and ${paid} paid`);
    const steps = [...entries.values()].filter(({ key }) => key.startsWith(`${id}-fortune`) && !isUndone(entries, key));
    const bought = card.result.fortune - card.rolled.fortune - card.correction.fortune;
    if (bought !== 0 - total(steps, "drama")) breach("unpaid", `${bought} Fortune for ${total(steps, "drama")} Drama`);
  }
}
