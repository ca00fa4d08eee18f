// Draws twists from the party's items. Until one is told it exists only in the GM's browser, so no player receives it.
import { hashOf } from "../../common/ids";
import { actorAt, publicName } from "../../foundry/actors";
import { sortedItems } from "../../foundry/items";
import { t } from "../../foundry/text";
import { fortuneData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";

/** The least Fortune, good or bad, that offers a twist. */
export const TWIST_FORTUNE = 2;

const TYPES = ["trait", "goal", "connection"];
const WORDINGS = ["a", "b"];

interface Candidate {
  owner: string;
  id: string;
}

interface Draws {
  /** The order is fixed at the first draw, so that a twist does not change while the GM reads it. */
  candidates: Candidate[];
  redraws: number;
  /** The GM's own texts, by the `id` of the twist that each replaces. */
  edits: Map<string, string>;
}

/** By the key of the roll. */
const drawsByRoll = new Map<string, Draws>();

/** A number that varies with the text, and is the same for every GM. */
const shuffleValue = (text: string): number => parseInt(hashOf(hashOf(text)).slice(-8), 36);

/** The party's Traits, Goals and Connections, the longest idle first. Those equally idle are shuffled for each roll. */
function idleItems(key: string): Candidate[] {
  return playerCharacters()
    .flatMap((actor) =>
      sortedItems(actor)
        .filter(({ type }) => TYPES.includes(type))
        .map(({ id }) => ({
          owner: actor.uuid,
          id,
          lastInPlay: fortuneData(actor)?.tally.lastInPlay.get(id) ?? 0,
          order: shuffleValue(key + id),
        })),
    )
    .sort((a, b) => a.lastInPlay - b.lastInPlay || a.order - b.order);
}

export function drawsFor(key: string): Draws {
  const known = drawsByRoll.get(key);
  if (known?.candidates.some(itemOf)) return known;
  const draws: Draws = { candidates: idleItems(key), redraws: 0, edits: new Map() };
  drawsByRoll.set(key, draws);
  return draws;
}

/** Nothing for an item that has been deleted or lost. */
function itemOf({ owner, id }: Candidate): Item.Implementation | undefined {
  const data = fortuneData(actorAt(owner));
  return data?.tally.lost.has(id) ? undefined : data?.parent.items.get(id);
}

/** The twist now on offer for a roll, given its Fortune from the party's side. Null if the party has nothing to draw. */
export function drawnTwist(key: string, fortune: number) {
  const { candidates, redraws, edits } = drawsFor(key);
  const items = candidates.flatMap((candidate) => itemOf(candidate) ?? []);
  const item = items[redraws % items.length];
  if (!item?.actor) return null;
  // Once every item has been drawn, they come round again in other words.
  const wording = WORDINGS[(shuffleValue(item.id + key) + Math.floor(redraws / items.length)) % WORDINGS.length];
  // A Fortune of 2 changes the scene, and a greater one the story.
  const size = Math.abs(fortune) > TWIST_FORTUNE ? "story" : "scene";
  const prompt = `SF.Twist.${item.type}.${fortune > 0 ? "good" : "bad"}.${size}.${wording}`;
  const id = `${item.uuid} ${prompt}`;
  const name = publicName(item.actor);
  return {
    id,
    owner: item.actor.uuid,
    name,
    img: item.actor.img,
    item: item.id,
    label: item.name,
    type: t(`TYPES.Item.${item.type}`),
    text: edits.get(id) ?? t(prompt, { name, item: item.name }),
    isFirst: !redraws,
  };
}
