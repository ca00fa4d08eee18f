// Every type that the manifest declares is drawn as a person would see it.
import { afflict } from "../../fortunes-die/changes/afflict";
import { requestD20Roll } from "../../fortunes-die/requests/request";
import { attackWith, rollCheck } from "../../fortunes-die/rolls/roll";
import { refTo } from "../../foundry/actors";
import { refuse, t } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { resolveRound } from "../../small-fortune/combat/rounds/resolve";
import { dealHit } from "../../small-fortune/damage/hit";
import { giveAward } from "../../small-fortune/drama/award";
import { requestRoll } from "../../small-fortune/requests/request";
import { tellTwist, twistFor } from "../../small-fortune/twists/tell";
import { postItem } from "../../ui/cards/post-item";
import { expectDrawn, expectSame, type Step } from "../expect";
import { isD20Item, itemOf, makeActor, typesOf } from "../scratch";
import { expectInLog, rollSkill } from "./chat";
import { makeFight } from "./combat";

type SharedActor = (type: string) => Promise<Actor.Stored>;

/** Only the card: a real start of play or Downtime would number a session and write the world's Chronicle. */
const postPartyCard = (type: "session" | "downtime", actor: Actor.Implementation) =>
  postCard({ type, system: { members: [refTo(actor)] }, content: "", actor });

const CARDS: Record<string, (actorOf: SharedActor) => Promise<ChatMessage.Implementation | null>> = {
  roll: async (actorOf) => rollSkill(await actorOf("character")),
  drama: async (actorOf) => giveAward(await actorOf("character"), { drama: 1 }),
  hit: async (actorOf) => dealHit(await actorOf("character"), 1),
  item: async (actorOf) => postItem(itemOf(await actorOf("character"), "feat")),
  request: async (actorOf) => requestRoll({ actors: await actorOf("character") }),
  round: async () => resolveRound((await makeFight()).combat),
  session: async (actorOf) => postPartyCard("session", await actorOf("character")),
  downtime: async (actorOf) => postPartyCard("downtime", await actorOf("character")),
  d20Roll: (actorOf) =>
    actorOf("d20").then((actor) => rollCheck(actor, attackWith(actor, "melee"), { visibility: "self" })),
  d20Change: async (actorOf) => afflict(await actorOf("d20"), { ability: "str", amount: 1 }),
  d20Request: async (actorOf) => requestD20Roll({ actors: await actorOf("d20"), save: "will", visibility: "gm" }),
  async twist(actorOf) {
    const actor = await actorOf("character");
    const key = foundry.utils.randomID();
    await tellTwist(key, actor, itemOf(actor, "goal").id ?? "", actor.name);
    return game.messages.get(twistFor(key).id) ?? null;
  },
  welcome: async (actorOf) => postCard({ type: "welcome", system: {}, content: "", actor: await actorOf("character") }),
};

async function showCard(message: ChatMessage.Implementation | null | undefined): Promise<void> {
  if (!message) refuse("SF.Check.Stopped");
  expectSame({ whisper: message.whisper }, { whisper: [game.user.id] });
  expectDrawn((await message.renderHTML()).querySelector(".sf-card"));
  await expectInLog(message.id);
}

type DocumentWithSheet = Actor.Implementation | Item.Implementation;

/** Opens a document's sheet for a moment. */
export async function inSheet(
  document: DocumentWithSheet,
  inspect: (content: Element) => unknown,
  editMode = false,
): Promise<void> {
  const sheet = Object.assign(document.sheet as foundry.applications.api.ApplicationV2, { editMode });
  try {
    await sheet.render({ force: true });
    const content = sheet.element.matches(".small-fortune") && sheet.element.querySelector(".window-content");
    await inspect(content || refuse("SF.Check.OtherSheet", { name: sheet.constructor.name }));
  } finally {
    await sheet.close({ animate: false });
  }
}

async function showSheet(document: DocumentWithSheet): Promise<void> {
  await inSheet(document, expectDrawn);
  if (document instanceof Actor) await inSheet(document, expectDrawn, true);
}

/** A check for each sheet and card. They share one actor of each type. */
export function screenSteps(): Step[] {
  const actors: Record<string, Promise<Actor.Stored>> = {};
  const actorOf: SharedActor = (type) => (actors[type] ??= makeActor(type));
  const each = (kind: Parameters<typeof typesOf>[0], title: string, check: (type: string) => Promise<void>) =>
    typesOf(kind).map((type) => ({
      id: `${kind}.${type}`,
      title: t(title, { type: t(`TYPES.${kind}.${type}`) }),
      check: () => check(type),
    }));

  return [
    ...each("Actor", "SF.Check.Sheet", async (type) => showSheet(await actorOf(type))),
    ...each("Item", "SF.Check.Sheet", async (type) =>
      showSheet(itemOf(await actorOf(isD20Item(type) ? "d20" : "character"), type)),
    ),
    ...each("ChatMessage", "SF.Check.Card", async (type) => showCard(await CARDS[type]?.(actorOf))),
  ];
}
