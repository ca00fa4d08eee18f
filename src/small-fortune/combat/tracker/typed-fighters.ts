// Finds whom the GM means by a line typed into the board.
import { comparable } from "../../../common/words";
import { refuse } from "../../../foundry/text";
import { partyActors } from "../../actors/party";
import { memberName, readFighterLine } from "../../rules/combat/fighter-line";

/** What the GM may add by name: the world's actors, and the Stuff of those who fight and of the party. */
export function joinable(combat: Combat.Implementation | null): (Actor.Implementation | Item.Implementation)[] {
  const owners = new Set([
    ...(combat?.combatants.contents.flatMap(({ actor }) => actor ?? []) ?? []),
    ...partyActors(),
  ]);
  const stuff = [...owners].flatMap(({ items }) => items.filter(({ type }) => type === "stuff"));
  return [...game.actors, ...stuff];
}

/** An actor with one token in the current scene fights as that token, which may have wounds of its own. */
function placedActor({ id }: Actor.Implementation | Item.Implementation): Actor.Implementation | null | undefined {
  const tokens = game.scenes.current?.tokens.filter(({ actorId }) => actorId === id);
  return tokens?.length === 1 ? tokens[0]?.actor : null;
}

/** What a typed line asks for: an actor or Stuff by its name, or `Extras`. */
export function readLine(combat: Combat.Implementation | null, typed: string): unknown {
  const all = joinable(combat);
  const called = (name: string) => all.find((one) => comparable(one.name) === comparable(name));
  const { count, name, dice } = readFighterLine(typed);
  const single = memberName(name, count);
  const known = called(name) ?? called(single);
  const whole = called(typed) ?? (count === 1 && dice === null && known);
  if (whole) return placedActor(whole) ?? whole;
  if (!name) refuse("SF.Combat.Unnamed");
  if (known instanceof Actor && known.type === "npc") return { actor: known, count, dice };
  if (dice === null) refuse(known ? "SF.Combat.OnlyOne" : "SF.Combat.NeedsDice", { name, line: typed.trim() });
  return { name: single, count, dice };
}
