// One fresh world, played for some actions, with every invariant checked after each burst.
import { isDeepStrictEqual } from "node:util";
import { checkAccount, checkCard } from "./accounts.js";
import { openBook, reckon } from "./book.js";
import { click, openSheet } from "./buttons.js";
import { handsOf, playBurst } from "./burst.js";
import * as checks from "./table-checks.js";
import { castOf, openWorld, restock } from "./world.js";

/** What the server says when a write fails or its document has just gone. Any other error is a fault. */
const SERVERS_WORD = /The server could not|does not exist|already exists/;

/** The shares of bursts with a lost connection and with failed writes, and of actions made with the mouse. */
const WEATHER = { dropShare: 0.1, failShare: 0.08, clickShare: 0.15 };
const STORM = { dropShare: 0.9, failShare: 0.3, clickShare: 0.35 };

const UNDOABLE = {
  roll: ({ fortune, actor }) => fortune.roll(actor, { dialog: false, feats: { Lunge: 1 } }),
  improved: ({ fortune, actor }) =>
    fortune.roll(actor, { dialog: false }).then((card) => fortune.improveFortune(card).then(() => card)),
  award: ({ fortune, actor }) => fortune.awardDrama(actor, 2),
  hit: ({ fortune, actor }) => fortune.applyDamage(actor, 2).then((card) => fortune.answerHit(card).then(() => card)),
  downtime: ({ fortune, actor }) => fortune.downtime({ actors: [actor], developmentPoints: 1 }),
  afflict: ({ fortune, actor }) => fortune.afflict(actor, { ability: "con", amount: "1d4" }),
  level: ({ fortune, actor }) => fortune.levelUp(actor),
};

/** On a quiet table, doing something and undoing it leaves the actor as it was. */
async function checkUndo(world, breach) {
  const hands = handsOf(world.dice.pick(world.gms), world.focus);
  if (!hands.actor) return;
  const [before, name] = [checks.stateOf(hands.actor), world.dice.pick(Object.keys(UNDOABLE))];
  world.log.push(`-- ${name} and undo`);
  const card = await UNDOABLE[name](hands).catch(() => null);
  if (card) await hands.fortune.undo(card);
  await world.table.settle();
  if (!isDeepStrictEqual(checks.stateOf(hands.actor), before)) breach("undo", `${name} was not taken back`);
}

/** Whatever a burst has done to an actor, the GM can take it all back with the Undo buttons of its History. */
async function checkHistoryUndo(world, actor, keys, breach) {
  const [gm] = world.gms;
  world.log.push(`-- undo ${keys} from History`);
  for (const key of keys) {
    const { active } = world.accountOf(actor);
    const entry = active.find((one) => one.key === key);
    if (!entry || active.some(({ reason, seq }) => reason === "session" && seq > entry.seq)) continue;
    const before = checks.stateOf(actor);
    const sheet = await openSheet(gm, actor.uuid, false);
    const button = sheet.querySelector(`[data-action="undoEntry"][value="${key}"]`);
    if (button) click(gm, button);
    await world.table.settle();
    const rest = world.accountOf(actor).active.filter((one) => one.key !== key);
    const matters = actor.type === "d20" || !isDeepStrictEqual(reckon(active), reckon(rest));
    if (matters && !entry.advance && world.accountOf(actor).active.some((one) => one.key === key)) {
      breach("undo", `${entry.reason} ${key} cannot be undone, from ${JSON.stringify(before)}`);
    }
  }
  await gm.fromUuidSync(actor.uuid).sheet.close({ animate: false });
}

const count = (totals, name) => (totals[name] = (totals[name] ?? 0) + 1);

async function audit(world, breach) {
  const { witness, dice, table } = world;
  const about = (subject) => (kind, detail) => breach(kind, `${subject}: ${detail}`);
  const changed = castOf(witness).filter((actor) => world.accountOf(actor).changed);
  for (const actor of changed) {
    for (const check of [checkAccount, checks.checkOwnership]) check(world, actor, about(actor.uuid));
    checks.checkAgreement(world, actor.uuid, breach);
  }
  for (const message of witness.game.messages) checkCard(world, message, about(`${message.type} ${message.id}`));
  checks.checkWrites(world, breach);
  const latest = dice.odds(0.25) && dice.pick(witness.game.messages.contents.slice(-3));
  if (latest) await checks.checkCardMarkup(dice.pick(world.players), latest.id, breach);
  if (dice.odds(0.01)) checks.checkWorlds(world, breach);
  if (dice.odds(0.01)) await checks.checkEveryScreen(world, dice.pick(world.players), breach);
  const orphaned = checks.orphanedWrites(world);
  for (const error of world.errors.splice(0)) {
    if (!SERVERS_WORD.test(error?.message) && !orphaned.includes(error?.message))
      breach("fault", error?.stack ?? error);
  }
  // Foundry itself, not the system, removes a deleted token's combatant, and does so from each tab of the GM.
  const byCore = table.stats.log.filter(({ type, action }) => type === "Combatant" && action === "delete");
  const faults = table.faults
    .splice(0)
    .filter((fault) => !byCore.some(({ error }) => error && error === fault?.message));
  for (const error of faults) breach("fault", error?.stack ?? error);
  for (const account of changed.map(world.accountOf)) {
    for (const key of account.fresh) count(world.stored, account.entries.get(key)?.reason ?? "roll");
    account.audited();
  }
}

const describe = ({ userId, action, type, data, error }) =>
  `${userId.replace(/0+$/, "")} ${action} ${type} ${JSON.stringify(data)
    .replace(/"\w+":(null|false|0|""|\[\]|\{\}),?/g, "")
    .slice(0, 420)}${error ? `\n    REFUSED: ${error}` : ""}`;

/** Gives `{ actions, counts, stored, mishaps, failure }`. The same options always play the same way. */
export async function playEpisode({ core, seed, actions, systemDir, storm = false }) {
  const world = await openWorld({ core, seed, systemDir });
  const shares = storm ? STORM : WEATHER;
  Object.assign(world, {
    ...shares,
    actions: 0,
    counts: {},
    stored: {},
    log: [],
    ...openBook(world.witness),
  });
  const breaches = [];
  const breach = (kind, detail) => void breaches.push({ kind, detail });
  const mishaps = { "lost connections": 0, "refused writes": 0 };
  let failure = null;

  while (world.actions < actions && !failure) {
    await restock(world);
    if (castOf(world.witness).filter((actor) => world.accountOf(actor).changed).length) await audit(world, breach);
    world.table.stats.reset();
    world.log = world.log.slice(-20);

    const trouble = await playBurst(world, breach);
    mishaps["lost connections"] += Number(trouble.dropped);
    mishaps["refused writes"] += trouble.writes.filter(({ error }) => error).length;
    const focus = castOf(world.witness).find(({ uuid }) => uuid === world.focus);
    const added = focus ? [...world.accountOf(focus).fresh].reverse() : [];
    await audit(world, breach);
    if (!breaches.length && added.length && world.dice.odds(0.05)) {
      world.table.stats.reset();
      await checkHistoryUndo(world, focus, added, breach);
      await audit(world, breach);
    }
    if (!breaches.length && world.dice.odds(0.03)) await checkUndo(world, breach).then(() => audit(world, breach));
    if (world.actions >= actions) {
      checks.checkWorlds(world, breach);
      await checks.checkEveryScreen(world, world.dice.pick(world.players), breach);
    }
    if (breaches.length) {
      failure = [
        ...breaches.map(({ kind, detail }) => `BROKEN (${kind}) ${detail}`),
        `Replay: npm run simulate -- --seed ${seed} --core ${core} --actions ${world.actions}${storm ? " --storm" : ""}`,
        "The last actions:",
        ...world.log,
        "The writes of the last burst:",
        ...world.table.stats.log.map(describe),
      ].join("\n");
    }
  }
  Object.assign(mishaps, world.met);
  await world.table.close();
  return { actions: world.actions, counts: world.counts, stored: world.stored, mishaps, failure };
}
