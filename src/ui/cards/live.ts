// Draws cards into chat messages, and redraws them in place when something they show has changed.
import { debounce } from "../../foundry/debounce";
import { rollingMessages } from "../../foundry/dice/rolling-messages";
import { refuse, report, t } from "../../foundry/text";
import { CardData, cardOf, type CardTypes } from "../../ledger/card-model";
import { listenToCard } from "../controls/listeners";
import { morph } from "../controls/morph";
import { draw, type View } from "../view";
import { keepButtonStill, keepLogAtEnd, trackUse } from "./keep-state";

export interface CardView<Card extends CardData> extends View<Card> {
  /**
   * What else it shows: other messages by id, and actors by uuid. Its own steps are always watched.
   * While the 3D dice of one of those messages, or of a reply to the card, roll, the card stays as it was.
   */
  watch?(card: Card): string[];
}

const views = new Map<string, CardView<CardData>>();

/** Registers a ChatMessage subtype with its data model and its view. system.json must declare the subtype too. */
export function registerCard<Type extends keyof CardTypes>(
  type: Type,
  model: new (...args: never[]) => CardTypes[Type],
  view: CardView<CardTypes[Type]>,
): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
  views.set(type, view as object as CardView<CardData>);
}

/** The topic for a change to an actor that is more than a ledger entry: its owners, say, or its deletion. */
export const actorTopic = (uuid: string): string => `${uuid}!`;

/** The topic for a change to a rule setting, which any card may show. */
export const RULES = "rules";

/** The topic for a change to which actors a player owns. */
export const OWNED = "owned";

interface Mount {
  root: WeakRef<HTMLElement>;
  message: ChatMessage.Implementation;
  view: CardView<CardData>;
  topics: string[];
  /** The number of the latest change when it was last drawn. */
  seen: number;
  html: string;
  drawing: Promise<void>;
  /** Its message was drawn again while this was on screen, which is how Foundry shows an update. */
  superseded?: boolean;
}

/** By topic. One message can be on screen several times: in the log, popped out, and as a notification. */
const watchers = new Map<string, Set<Mount>>();

/** An unlinked token changes with its base actor, and only that one's hooks are called. */
const withBases = (topics: string[]): string[] => [
  ...new Set([...topics, ...topics.map((topic) => topic.replace(/^Scene\.\w+\.Token\.\w+\./, ""))]),
];

function watch(mount: Mount, topics: string[]): void {
  for (const topic of mount.topics) {
    const others = watchers.get(topic);
    if (others?.delete(mount) && !others.size) watchers.delete(topic);
  }
  mount.topics = topics;
  for (const topic of topics) watchers.set(topic, (watchers.get(topic) ?? new Set()).add(mount));
}

/** Foundry does not say when it takes a card out of the log. */
const discarded = new FinalizationRegistry((mount: Mount) => watch(mount, []));

/** Changes are numbered, so that a card is not drawn again for one that it already shows. */
let latest = 0;
const changed = new Map<string, number>();

/** A message's own dice do not count: Dice So Nice hides that whole message. */
const waitsForDice = ({ topics, message }: Mount): boolean =>
  rollingMessages().some(
    (other) =>
      other !== message && (topics.includes(other.id ?? "") || cardOf(other, CardData)?.repliesTo === message.id),
  );

const heldBack = new Set<Mount>();

/** Redraws the cards that were waiting for dice. */
export function releaseCards(): void {
  for (const mount of heldBack) void paint(mount);
  heldBack.clear();
}

async function markup(mount: Mount, card: CardData): Promise<string> {
  if (!mount.message.isContentVisible) return "";
  if (!waitsForDice(mount)) return draw(mount.view, card);
  heldBack.add(mount);
  return mount.html || `<p class="sf-quiet">${foundry.utils.escapeHTML(t("SF.Dice.Rolling"))}</p>`;
}

/** The elements that came from a template. Any other in a card is a module's addition. */
const drawn = new WeakSet<Element>();

function show(root: HTMLElement, html: string): void {
  const next = Object.assign(root.cloneNode() as HTMLElement, { innerHTML: html });
  for (const element of [root, next, ...next.querySelectorAll("*")]) drawn.add(element);
  const additions = [...root.querySelectorAll("*")].flatMap((element) => {
    const parent = element.parentElement;
    return !drawn.has(element) && parent && drawn.has(parent) ? { element, place: parent.className } : [];
  });
  morph(root, next, (element) => !drawn.has(element));
  // The element around an addition may have been drawn anew.
  for (const { element, place } of additions) {
    if (!root.contains(element))
      [...root.querySelectorAll("[class]")].find(({ className }) => className === place)?.append(element);
  }
}

function paint(mount: Mount): Promise<void> {
  mount.drawing = mount.drawing
    .then(async () => {
      const card = cardOf(mount.message, CardData);
      if (!card) return;
      mount.seen = latest;
      const topics = [RULES, card.key(), ...card.actors.map(actorTopic), ...(mount.view.watch?.(card) ?? [])];
      watch(mount, withBases(topics));
      const html = await markup(mount, card);
      const root = mount.root.deref();
      keepButtonStill(mount.message);
      if (root && html !== mount.html) keepLogAtEnd(root);
      if (root) show(root, html);
      mount.html = html;
    })
    .catch(report);
  return mount.drawing;
}

/** A card that is off the page may still be on its way there, unless another has taken its place. */
function isLive({ root, message, superseded }: Mount): boolean {
  const element = root.deref();
  return !!element && (element.isConnected || !superseded) && game.messages.has(message.id ?? "");
}

const redrawChanged = debounce(() => {
  const due = new Set(
    [...changed].flatMap(([topic, number]) => [...(watchers.get(topic) ?? [])].filter(({ seen }) => number > seen)),
  );
  changed.clear();
  for (const mount of due) {
    if (isLive(mount)) void paint(mount);
    else watch(mount, []);
  }
});

/** Redraws the cards that show any of these topics: each once, however many changes come in a burst. */
export function refreshCards(topics: readonly string[]): void {
  latest += 1;
  for (const topic of topics) changed.set(topic, latest);
  redrawChanged();
}

/** A message's card, or null if it has none. Those who may not see it get a line saying so, and none of its data. */
export async function drawCard(message: ChatMessage.Implementation): Promise<HTMLElement | null> {
  const view = views.get(message.type);
  if (!view) return null;
  const root = document.createElement("div");
  root.className = "small-fortune sf-card";
  if (!message.isContentVisible) {
    root.classList.add("sf-unseen");
    root.textContent = t("SF.Card.Unseen");
    return root;
  }

  const mount = { root: new WeakRef(root), message, view, topics: [], seen: 0, html: "", drawing: Promise.resolve() };
  for (const other of watchers.get(message.id ?? "") ?? []) {
    if (other.message.id === message.id) other.superseded ||= other.root.deref()?.isConnected;
  }
  discarded.register(root, mount);
  listenToCard(root, view.actions ?? {}, {
    id: message.uuid,
    root: () => (game.messages.has(message.id ?? "") ? root : null),
    subject: () => cardOf(message, CardData) ?? refuse("SF.Refusal.CardGone"),
    redraw: () => paint(mount),
  });
  trackUse(message, root);
  await paint(mount);
  return root;
}
