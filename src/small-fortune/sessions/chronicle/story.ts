// The latest game session as formatted text: its moments, then what each character gained.
import { sum } from "../../../common/numbers";
import { plainTextToHTML } from "../../../foundry/html";
import { plural, t } from "../../../foundry/text";
import { sinceStart } from "../../../ledger/rules/entries";
import { ownData } from "../../actors/actor-model";
import { playerCharacters, withUnlinkedTokens } from "../../actors/party";
import { isPresent, latestSession } from "../current-session";
import { listed, storyOf, type SessionEvent } from "./moments";

/** Until players own characters every one counts as the party, and some may be the GM's secret. */
const isKnownToAll = (actor: Actor.Implementation): boolean =>
  actor.hasPlayerOwner || game.users.contents.every((user) => actor.testUserPermission(user, "LIMITED"));

/** A character's entries since its start of play. Its unlinked tokens begin with copies of them, which count once. */
function eventsOf(character: Actor.Implementation): SessionEvent[] {
  const events = withUnlinkedTokens([character]).flatMap((actor) => {
    const { ledger } = ownData(actor);
    return sinceStart(ledger).map((entry) => ({ ...entry, name: character.name, ledger }));
  });
  return [...new Map(events.toReversed().map((event) => [event.key, event])).values()].reverse();
}

function gainsOf(events: readonly SessionEvent[]): string[] {
  const open = events.filter(({ whisper, advance }) => !whisper.length && !advance?.waived);
  const withReason = (wanted: string) => open.filter(({ reason }) => reason === wanted);
  const highestLevels = new Map(withReason("raised").map(({ advance, label }) => [advance?.item, label]));
  const points = sum([...withReason("downtime"), ...withReason("stuffLost")].map(({ development }) => development));
  return [
    ...highestLevels.values(),
    ...withReason("newTrait").map(({ label }) => t("SF.Chronicle.Trait", { label })),
    ...withReason("received").flatMap(({ gift, label }) => (gift?.from === gift?.to ? [] : label)),
    ...(points ? [plural("SF.Count.development", points)] : []),
  ];
}

const paragraph = (text: string): string => `<p>${plainTextToHTML(text)}</p>`;

/** Blank if nothing has happened in public. */
export function sessionHTML(): string {
  const session = latestSession();
  const party = playerCharacters().filter((actor) => isKnownToAll(actor) && isPresent(actor, session));
  const members = party.map((actor) => ({ name: actor.name, events: eventsOf(actor) }));
  const story = storyOf(members.flatMap(({ events }) => events)).map(paragraph);
  const namesByGains = new Map<string, string[]>();
  for (const { name, events } of members) {
    const gained = listed(gainsOf(events));
    if (gained) namesByGains.set(gained, [...(namesByGains.get(gained) ?? []), name]);
  }
  const gains = [...namesByGains].map(
    ([gained, names]) =>
      `<li>${paragraph(plural("SF.Chronicle.Gained", names.length, { names: listed(names), gained }))}</li>`,
  );
  const heading = `<h2>${plainTextToHTML(t("SF.Chronicle.Gains"))}</h2>`;
  return story.join("") + (gains.length ? `${heading}<ul>${gains.join("")}</ul>` : "");
}
