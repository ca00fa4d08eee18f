// The invariants about clients: they agree, keep to what they own, and show players nothing hidden.
import { isDeepStrictEqual } from "node:util";
import { balancesOf } from "./accounts.js";
import { openSheet } from "./buttons.js";
import { castOf, LURKER, SECRET, secretOf } from "./world.js";

const GM_ONLY =
  /^(award|harmfulTrait|unavailable|goal|invokedByGM|stuffLost|session|downtime|eligible|confirmed|escalated|d20Death)$/;
const RANK = /\b(abysmal|horrible|bad|poor|mediocre|fair|good|excellent|superior|perfect|superhuman)\b/i;

/** What a client derives for an actor. */
export const stateOf = (actor) => ({
  ...balancesOf(actor),
  stats: JSON.stringify(actor.system.stats),
  statuses: [...actor.statuses].sort(),
  items: JSON.stringify(actor.items.map(({ id, system }) => [id, system.level, system.specialties])),
});

export function checkAgreement({ clients, witness }, uuid, breach) {
  const due = stateOf(witness.fromUuidSync(uuid));
  for (const client of clients) {
    if (!isDeepStrictEqual(stateOf(client.fromUuidSync(uuid)), due)) breach("disagree", `${client.label} on ${uuid}`);
  }
}

/** Everything stored, on every client. One that has reloaded has it straight from the server. */
export function checkWorlds(world, breach) {
  const stored = ({ game }) =>
    JSON.parse(
      JSON.stringify(
        [game.actors, game.messages, game.combats, game.scenes].map((all) => all.map((one) => one._source)),
      ),
    );
  const due = stored(world.witness);
  for (const client of world.clients) if (!isDeepStrictEqual(stored(client), due)) breach("disagree", client.label);
  for (const { uuid } of castOf(world.witness)) checkAgreement(world, uuid, breach);
}

/** A latecomer's player may join a session that another character is in, for that session's allowance. */
const joinsSession = ({ witness }, actor, { session, allowance }) =>
  allowance === session?.allowance &&
  witness.game.actors.some(
    ({ id, system }) =>
      id !== actor.id && Object.values(system.ledger).some((other) => other.session?.began === session.began),
  );

/** The system must not even try a write that the server would have to refuse. */
export function checkOwnership(world, actor, breach) {
  const { entries, fresh } = world.accountOf(actor);
  for (const entry of [...fresh].flatMap((one) => entries.get(one) ?? [])) {
    const { by, reason, key } = entry;
    const needsGM = GM_ONLY.test(reason) && !(reason === "session" && joinsSession(world, actor, entry));
    const user = world.witness.game.users.get(by);
    if (!user) breach("trespass", `${key} has no author`);
    // A copy of an opponent's roll names whoever rolled, not its writer. `checkWrites` covers the write.
    else if (reason === "opposed") continue;
    else if (!user.isGM && (actor.ownership[by] !== 3 || needsGM)) breach("trespass", `${by}: ${reason}`);
  }
}

/** The refusals of a write to a combatant that was on its way when its actor, and so its owner, was deleted. */
export function orphanedWrites({ table, witness }) {
  const combatants = witness.game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const deleted = new Set();
  return table.stats.log.flatMap(({ type, action, data, error }) => {
    if (type === "Actor" && action === "delete" && !error) for (const id of data) deleted.add(id);
    const isOrphan = ({ _id }) => deleted.has(combatants.find(({ id }) => id === _id)?.actorId);
    return type === "Combatant" && action === "update" && error && data.every(isOrphan) ? [error] : [];
  });
}

export function checkWrites(world, breach) {
  const orphaned = orphanedWrites(world);
  for (const { error } of world.table.stats.log) {
    if (error?.includes("lacks permission") && !orphaned.includes(error)) breach("trespass", error);
  }
}

/** The texts in some markup that only another's hidden action carries. */
const secretsIn = ({ game }, element) =>
  [SECRET, ...game.users.filter(({ id }) => id !== game.userId).map(({ id }) => secretOf(id))].filter((word) =>
    element?.outerHTML.includes(word),
  );

/** Who may read a message, from what is stored. */
const mayRead = (userId, { _source: { whisper, blind, author } }) =>
  !whisper.length || whisper.includes(userId) || (author === userId && !blind);

/** Draws a card for a player, and looks for what they may not know. */
export async function checkCardMarkup(player, id, breach) {
  const { messages, userId } = player.game;
  const [message, element] = [messages.get(id), await player.drawCard(id)];
  const content = element?.querySelector(".message-content");
  if (!content) return;
  const leak = (what) =>
    breach("leak", `${player.label} sees ${what} on ${message.type} ${id}: ${content.textContent}`);
  if (secretsIn(player, element).length) leak("a secret");
  if (!["roll", "request", "item"].includes(message.type) && element.outerHTML.includes(LURKER)) leak("an ambusher");
  if (!mayRead(userId, message) && (RANK.test(content.innerHTML) || /\d|<button/.test(content.innerHTML)))
    leak("it all");

  const opposed = messages.filter((other) => other.id === message.system.replyTo && other.type === "roll");
  if (opposed.some((other) => !mayRead(userId, other)) && /\b(wins|tie)\b/i.test(content.textContent)) leak("a margin");
  const sides = message.system.fought?.flatMap((exchange) => exchange.sides) ?? [];
  if (sides.length && sides.every(({ visibility }) => visibility === "blind") && RANK.test(content.textContent)) {
    leak("a blind exchange");
  }
}

export function checkScreen(client, root, breach) {
  if (!client.game.user.isGM && (secretsIn(client, root).length || root?.outerHTML.includes(LURKER)))
    breach("leak", `${client.label}: ${root.textContent}`);
}

/** Looks through all that one player can open: every card, every sheet with all its parts, the board and the recap. */
export async function checkEveryScreen({ table, gms: [gm] }, player, breach) {
  const { game } = player;
  for (const { id } of game.messages.contents) await checkCardMarkup(player, id, breach);
  for (const { uuid, sheet } of game.actors.filter((actor) => actor.testUserPermission(game.user, "LIMITED"))) {
    for (const develop of [false, true]) checkScreen(player, await openSheet(player, uuid, develop), breach);
    await sheet.close({ animate: false });
  }
  checkScreen(player, await player.drawBoard(), breach);
  await gm.game.fortune.recap().catch(() => null);
  await table.settle();
  for (const page of game.journal.filter(({ visible }) => visible).flatMap(({ pages }) => pages.contents)) {
    checkScreen(player, { outerHTML: page.text.content, textContent: page.text.content }, breach);
  }
}
