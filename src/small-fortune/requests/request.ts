import { readVisibility, type Visibility } from "../../foundry/audience";
import { isRecord, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { itemCalled, type ItemRef } from "../../foundry/items";
import { refuse, shortText } from "../../foundry/text";
import { postCard } from "../../ledger/post";
import { readNeed, requestCardData } from "../../requests/asking";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { readDifficulty, readRank } from "../rolls/choice";
import { readBonus } from "../rolls/modifiers";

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
  bonus?: unknown;
  visibility?: Visibility;
  target?: unknown;
  need?: unknown;
  outcomes?: { rank: unknown; label: string }[];
  fortune?: { good?: string; bad?: string };
  show?: boolean;
  contest?: boolean;
}

/** Checks all of a request but who is asked. */
export function readChallenge(request: Request) {
  const { note = "", skill = "", target = null, outcomes = [], fortune = {} } = request;
  if (!Array.isArray(outcomes) || !outcomes.every(isRecord)) refuse("SF.Refusal.Outcomes");
  if (outcomes.length > MAX_OUTCOMES) refuse("SF.Refusal.ManyOutcomes", { max: MAX_OUTCOMES });
  const challenge = {
    note: shortText(note),
    skill: shortText(skill instanceof Item ? skill.name : skill),
    difficulty: readDifficulty(request.difficulty ?? 0),
    bonus: readBonus(request.bonus ?? 0),
    visibility: readVisibility(request.visibility ?? "public"),
    target: target === null || target === "" ? null : readRank(target),
    need: readNeed(request.need ?? ""),
    outcomes: outcomes
      .map(({ rank, label }) => ({ rank: readRank(rank), label: shortText(label) }))
      .filter(({ label }) => label)
      .sort((a, b) => a.rank - b.rank),
    fortune: { good: shortText(fortune.good ?? ""), bad: shortText(fortune.bad ?? "") },
    show: !!request.show,
    contest: !!request.contest,
  };
  return challenge.need && challenge.target === null ? refuse("SF.Refusal.NeedTarget") : challenge;
}

export type Challenge = ReturnType<typeof readChallenge>;

export async function requestRoll(request: Request = {}): Promise<ChatMessage.Stored> {
  requireGM();
  const { difficulty: common, ...challenge } = readChallenge(request);
  const sides = [request.actors ?? playerCharacters()].flat().map((one) => {
    const { actor, difficulty = common } = isRecord(one) && "actor" in one ? one : { actor: one };
    return { actor: ownData(actor).parent, difficulty: readDifficulty(difficulty) };
  });
  const actors = [...new Set(sides.map(({ actor }) => actor))];
  if (challenge.contest && actors.length < 2) refuse("SF.Refusal.TwoSides");

  const { name: skill = challenge.skill } =
    actors.map((actor) => itemCalled(actor, "skill", challenge.skill)).find(Boolean) ?? {};
  const card = requestCardData(sides, challenge);
  const message = await postCard({ ...card, type: "request", system: { ...challenge, ...card.system, skill } });
  callHook("smallFortune.request", actors, message);
  return message;
}
