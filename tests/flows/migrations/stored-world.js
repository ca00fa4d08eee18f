// What a saved world means, read the same way when it is saved and whenever it is opened again.
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (_key, part) => {
      const kind = part?.[Symbol.toStringTag];
      return kind === "Map" ? Object.fromEntries(part) : kind === "Set" ? [...part] : part;
    }),
  );

/** Every actor and item that has a sheet: in the world, on unlinked tokens and in the world's packs. */
export async function sheetsIn({ game }) {
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const outer = [...game.actors, ...game.items, ...tokens.map(({ actor }) => actor), ...packed];
  return outer.flatMap((document) => [document, ...(document.items ?? [])]);
}

function ofActor({ system, statuses }) {
  const { tally, drama, damage, stats } = system;
  const levels = system.roller?.().rollItems.map(({ id, level, free }) => [id, `${free} of ${level}`]);
  return { tally, drama, damage, stats, statuses, levels: levels && Object.fromEntries(levels) };
}

/** Whether the entry at one of a card's steps is a hit or an offer that waits for its answer. */
function waits(card, uuid, step = "") {
  const entries = card.entriesOf(uuid);
  const key = card.key(step);
  const isAnswered = Object.keys(entries).some(
    (other) => /-answer\d+$/.test(other) && other.startsWith(key) && !(`${other}-undo` in entries),
  );
  return !!(entries[key]?.hit || entries[key]?.offer) && !card.isUndone(uuid, step) && !isAnswered;
}

const hitsOn = ({ type, system: card }) => (type === "hit" ? [card] : card.hits);

const isPending = (message) =>
  message.system.actors?.some((uuid) => waits(message.system, uuid)) ||
  !!hitsOn(message)?.some(({ actor, step }) => waits(message.system, actor.uuid, step));

/** The uuids of those who were asked by a request, and whose ledgers hold an answer. */
const answersTo = ({ id, system: card }, { fromUuidSync }) =>
  card.asked
    ?.map(({ uuid }) => uuid)
    .filter((uuid) => Object.values(fromUuidSync(uuid).system.ledger).some(({ replyTo }) => replyTo.startsWith(id)));

function ofMessage(message, gm) {
  const { system: card, rolls } = message;
  return {
    rolls: rolls.map((roll) => [roll.constructor.name, roll.total]),
    pending: card.actors && isPending(message),
    result: card.result,
    hits: hitsOn(message)?.map(({ actor, level, step }) => [actor.name, level, waits(card, actor.uuid, step)]),
    answers: answersTo(message, gm),
    undone: card.actors?.map((uuid) => card.isUndone(uuid)),
    closed: card.actors?.map((uuid) => card.isClosed(uuid)),
  };
}

/** The derived values, by uuid. */
export async function derive(gm) {
  const actors = (await sheetsIn(gm)).filter(({ documentName }) => documentName === "Actor");
  return plain(
    Object.fromEntries([
      ...actors.map((actor) => [actor.uuid, ofActor(actor)]),
      ...gm.game.messages.map((message) => [message.uuid, ofMessage(message, gm)]),
    ]),
  );
}

/** Takes the hits that wait and resolves the round that is ready, and gives what came of that apart from new dice. */
export async function playOn(gm) {
  const { fortune, messages, actors, combat } = gm.game;
  const waiting = messages.filter((message) => message.type === "hit" && isPending(message));
  for (const message of waiting) await fortune.answerHit(message, 1);
  const party = actors.map(({ name, system }) => [name, system.drama?.value, system.wounds?.map(({ level }) => level)]);
  const { round, fought } = (await fortune.resolveRound(combat)).system;
  await gm.settle();
  const exchanges = fought.map(({ advantage, sides }) => ({
    advantage,
    sides: sides.map(({ actor, player, burn, thrown }) => [actor.name, thrown.pool, burn, player ? thrown.faces : []]),
  }));
  return plain({ answered: waiting.length, party, round, exchanges });
}
