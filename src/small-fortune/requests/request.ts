import { publicName, refTo } from "../../foundry/actors";
import { audienceFor, gmIds, ownersOf, readVisibility, type Visibility } from "../../foundry/audience";
import { isRecord, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { itemCalled, type ItemRef } from "../../foundry/items";
import { refuse, shortText, t } from "../../foundry/text";
import { postCard, summary } from "../../ledger/post";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { readDifficulty, readRank } from "../rolls/choice";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.request": (actors: Actor.Implementation[], message: ChatMessage.Implementation) => void;
  }
}

export const MAX_OUTCOMES = 12;

type Asked = Actor.Implementation | { actor: Actor.Implementation; difficulty?: unknown };

export interface Request {
  /** All player characters by default. One given with a difficulty of its own takes that instead of the common one. */
  actors?: Asked | Asked[];
  note?: string;
  skill?: ItemRef;
  difficulty?: unknown;
  visibility?: Visibility;
  target?: unknown;
  outcomes?: { rank: unknown; label: string }[];
  fortune?: { good?: string; bad?: string };
  contest?: boolean;
}

export async function requestRoll(request: Request = {}): Promise<ChatMessage.Stored> {
  requireGM();
  const { note = "", skill = "", target = null, outcomes = [], fortune = {}, contest = false } = request;
  const given = [request.actors ?? playerCharacters()].flat().map((one) => {
    const { actor, difficulty = request.difficulty ?? 0 } = isRecord(one) && "actor" in one ? one : { actor: one };
    return { actor: ownData(actor).parent, difficulty: readDifficulty(difficulty) };
  });
  const sides = [...new Map(given.map((side) => [side.actor.uuid, side])).values()];
  if (sides.length < (contest ? 2 : 1)) refuse(contest ? "SF.Refusal.TwoSides" : "SF.Refusal.NobodyAsked");
  if (!Array.isArray(outcomes) || !outcomes.every(isRecord)) refuse("SF.Refusal.Outcomes");
  if (outcomes.length > MAX_OUTCOMES) refuse("SF.Refusal.ManyOutcomes", { max: MAX_OUTCOMES });

  const actors = sides.map(({ actor }) => actor);
  const suggested = actors.map((actor) => itemCalled(actor, "skill", skill)).find(Boolean) ?? skill;
  const visibility = readVisibility(request.visibility ?? "public");
  const whisper = [...new Set([...gmIds(), ...actors.flatMap((actor) => ownersOf(actor).whisper)])];
  const message = await postCard({
    type: "request",
    content: summary(t("TYPES.ChatMessage.request"), shortText(note), actors.map(publicName).join(", ")),
    audience: visibility === "public" ? audienceFor(visibility) : { whisper, blind: false },
    system: {
      asked: sides.map(({ actor, difficulty }) => ({ ...refTo(actor), difficulty })),
      note: shortText(note),
      skill: shortText(suggested instanceof Item ? suggested.name : suggested),
      visibility,
      target: target === null || target === "" ? null : readRank(target),
      outcomes: outcomes
        .map(({ rank, label }) => ({ rank: readRank(rank), label: shortText(label) }))
        .filter(({ label }) => label)
        .sort((a, b) => a.rank - b.rank),
      fortune: { good: shortText(fortune.good ?? ""), bad: shortText(fortune.bad ?? "") },
      contest,
    },
  });
  callHook("smallFortune.request", actors, message);
  return message;
}
