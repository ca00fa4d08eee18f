import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { SYSTEM } from "../../foundry/system";
import { refuse } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { showTab } from "../../ui/slots/show-tab";
import { WELCOME_ID } from "./welcome-card-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.givePregen": (user: User.Implementation, actor: Actor.Implementation | null) => void;
  }
}

/** Posts the welcome card. Its id is fixed, so of two GMs or tabs that try at once only one can succeed. */
async function postWelcome(): Promise<void> {
  try {
    if (!game.messages.has(WELCOME_ID))
      await postCard({ type: "welcome", system: {}, content: game.system.title, id: WELCOME_ID });
  } catch (error) {
    if (game.messages.has(WELCOME_ID)) return;
    throw error;
  }
  await game.settings.set(SYSTEM, "welcomed", true);
}

/** Puts the welcome card at the end of the chat, whether it was deleted or has only scrolled away. */
export async function showWelcome(): Promise<void> {
  requireGM();
  await game.messages.get(WELCOME_ID)?.delete();
  await postWelcome();
  showTab("chat");
}

/** The ready-made characters that are in the world, where they keep their compendium ids. */
export const pregens = (): Actor.Stored[] =>
  game.actors.filter(({ id }) => !!game.packs.get(`${SYSTEM}.pregens`)?.index.has(id)).sort((a, b) => a.sort - b.sort);

export const players = (): User.Stored[] => game.users.filter(({ isGM }) => !isGM);

const playerOf = (actor: Actor.Stored) => players().find(({ character }) => character?.id === actor.id);

interface Assignment {
  user: User.Stored;
  actor: Actor.Stored | null;
}

/** Who would get which character from `dealPregens`. Those who are online are served first. */
export function nextDeal(): Assignment[] {
  const waiting = players()
    .filter(({ character }) => !character)
    .sort((a, b) => Number(b.active) - Number(a.active));
  const free = pregens().filter((actor) => !playerOf(actor));
  return waiting.slice(0, free.length).map((user, index) => ({ user, actor: free[index] ?? null }));
}

/** Makes each actor its player's own, assigned character, and takes back the ready-made one that they had. */
async function give(assignments: Assignment[]): Promise<void> {
  requireGM();
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const changes = pregens().flatMap((pregen) => {
    const levels = assignments.flatMap(({ user, actor }): [string, CONST.DOCUMENT_OWNERSHIP_LEVELS][] =>
      actor === pregen ? [[user.id, OWNER]] : user.character?.id === pregen.id ? [[user.id, NONE]] : [],
    );
    return levels.length ? [{ _id: pregen.id, ownership: Object.fromEntries(levels) }] : [];
  });
  await Actor.updateDocuments(changes);
  await User.updateDocuments(assignments.map(({ user, actor }) => ({ _id: user.id, character: actor?.id ?? null })));
  for (const { user, actor } of assignments) callHook("smallFortune.givePregen", user, actor);
}

/** Gives a ready-made character to every player who has no character. */
export const dealPregens = (): Promise<void> => enqueue("pregens", () => give(nextDeal()));

/** Gives a player this ready-made character, or none. If another player has it, the two swap. */
export const givePregen = (userId: string, actorId: string): Promise<void> =>
  enqueue("pregens", () => {
    const user = game.users.get(userId) ?? refuse("SF.Refusal.NoPlayer");
    const find = (id: string | null | undefined) => pregens().find((actor) => actor.id === id) ?? null;
    const actor = find(actorId);
    const other = actor && playerOf(actor);
    const swap = other && other !== user ? [{ user: other, actor: find(user.character?.id) }] : [];
    return give([{ user, actor }, ...swap]);
  });
