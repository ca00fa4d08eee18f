// What creation suggests: the Items of the sources that the GM shares.
import { byName, comparable } from "../../common/words";
import { withoutSecrets } from "../../foundry/html";
import { detailsOf } from "../items/details";
import { allSources, type Suggestion } from "./sources";

type Wanted = Pick<Suggestion, "type" | "name">;

const PRECEDENCE = ["world", "packs", "sets"];

/** Sorted, with each name once. The GM's own Item takes the place of a bundled one with the same name. */
export function suggestions(type: string): Suggestion[] {
  const shared = allSources().filter((source) => source.shared);
  const found = new Map<string, Suggestion>();
  for (const { items } of PRECEDENCE.flatMap((group) => shared.filter((source) => source.group === group))) {
    for (const item of items) {
      if (item.type === type && !found.has(comparable(item.name))) found.set(comparable(item.name), item);
    }
  }
  return byName([...found.values()]);
}

export const suggestionCalled = ({ type, name }: Wanted): Suggestion | undefined =>
  suggestions(type).find((suggestion) => comparable(suggestion.name) === comparable(name));

/** A suggestion as data for a new level 1 item, without the GM's notes or secret blocks. */
export async function suggestedData(wanted: Wanted) {
  const suggestion = suggestionCalled(wanted);
  const item: unknown = suggestion && (await fromUuid(suggestion.uuid));
  if (!(item instanceof Item)) return undefined;
  const { type, name, img, effects, system } = item.toObject();
  const description = withoutSecrets(detailsOf(item).description ?? "").innerHTML;
  return { type, name, img, effects, system: { ...system, description, gmNotes: "", level: 1, specialties: [] } };
}
