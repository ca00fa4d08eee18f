// Every type that the manifest declares is drawn as a person would see it.
import { afflict } from "../../fortunes-die/changes/afflict";
import { attackWith, rollCheck } from "../../fortunes-die/rolls/roll";
import { refuse, t } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { resolveRound } from "../../small-fortune/combat/rounds/resolve";
import { dealHit } from "../../small-fortune/damage/hit";
import { giveAward } from "../../small-fortune/drama/award";
import { requestRoll } from "../../small-fortune/requests/request";
import { takeDowntime } from "../../small-fortune/sessions/downtime";
import { startSession } from "../../small-fortune/sessions/start-session";
import { postItem } from "../../ui/cards/post-item";
import type { ActorSheetBase } from "../../ui/sheets/actor-sheet";
import { itemOf, makeActor, typesOf } from "../scratch";
import { expectDrawn, expectSame, type Step } from "../verdict";
import { expectInLog } from "./chat";
import { makeFight, rollSkill } from "./play";

type Cast = (type: string) => Promise<Actor.Stored>;

const CARDS: Record<string, (cast: Cast) => Promise<ChatMessage.Implementation | null>> = {
  roll: async (cast) => rollSkill(await cast("character")),
  drama: async (cast) => giveAward(await cast("character"), { drama: 1 }),
  hit: async (cast) => dealHit(await cast("character"), 1),
  item: async (cast) => postItem(itemOf(await cast("character"), "feat")),
  request: async (cast) => requestRoll({ actors: await cast("character") }),
  round: async () => resolveRound((await makeFight()).combat),
  session: async (cast) => startSession({ hours: 1, actors: await cast("character") }),
  downtime: async (cast) => takeDowntime({ actors: await cast("character") }),
  d20Roll: (cast) => cast("d20").then((actor) => rollCheck(actor, attackWith(actor, "melee"), { visibility: "self" })),
  d20Change: async (cast) => afflict(await cast("d20"), { ability: "str", amount: 1 }),
  welcome: async (cast) => postCard({ type: "welcome", system: {}, content: "", actor: await cast("character") }),
};

async function showCard(message: ChatMessage.Implementation | null | undefined): Promise<void> {
  if (!message) refuse("SF.Check.Stopped");
  expectSame({ whisper: message.whisper }, { whisper: [game.user.id] });
  expectDrawn((await message.renderHTML()).querySelector(".sf-card"));
  await expectInLog(message.id);
}

type Sheeted = Actor.Implementation | Item.Implementation;

/** Opens a document's sheet for a moment. */
export async function inSheet(document: Sheeted, look: (content: Element) => unknown, editMode = false): Promise<void> {
  const sheet = Object.assign(document.sheet as unknown as ActorSheetBase, { editMode });
  try {
    await sheet.render({ force: true });
    const content = sheet.element.matches(".small-fortune") && sheet.element.querySelector(".window-content");
    await look(content || refuse("SF.Check.OtherSheet", { name: sheet.constructor.name }));
  } finally {
    await sheet.close({ animate: false });
  }
}

async function showSheet(document: Sheeted): Promise<void> {
  await inSheet(document, expectDrawn);
  if (document instanceof Actor) await inSheet(document, expectDrawn, true);
}

/** A check for each sheet and card. They share one actor of each type. */
export function screenSteps(): Step[] {
  const actors: Record<string, Promise<Actor.Stored>> = {};
  const cast: Cast = (type) => (actors[type] ??= makeActor(type));
  const each = (kind: Parameters<typeof typesOf>[0], title: string, check: (type: string) => Promise<void>) =>
    typesOf(kind).map((type) => ({
      id: `${kind}.${type}`,
      title: t(title, { type: t(`TYPES.${kind}.${type}`) }),
      check: () => check(type),
    }));

  return [
    ...each("Actor", "SF.Check.Sheet", async (type) => showSheet(await cast(type))),
    ...each("Item", "SF.Check.Sheet", async (type) =>
      showSheet(itemOf(await cast(type === "attack" ? "d20" : "character"), type)),
    ),
    ...each("ChatMessage", "SF.Check.Card", async (type) => showCard(await CARDS[type]?.(cast))),
  ];
}
