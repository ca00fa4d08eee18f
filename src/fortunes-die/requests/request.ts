import { audienceOf } from "../../foundry/audience";
import { checkOptions } from "../../foundry/api-options";
import { requireGM } from "../../foundry/guards";
import { itemCalled } from "../../foundry/items";
import { refuse, shortText } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { postCard, summary } from "../../ledger/post";
import { activeEntries } from "../../ledger/rules/entries";
import { answerVisibility, requireOpen } from "../../requests/answers";
import { requestCardData } from "../../requests/asking";
import { d20Party, type D20Data } from "../actors/actor-model";
import { ownD20, readAbility, readCode } from "../actors/guards";
import { afflict, readAffliction, type Affliction } from "../changes/afflict";
import { skillData } from "../items/skill-model";
import { diceLanded } from "../rolls/dice-landed";
import { readDC, type NamedCheck } from "../rolls/roll";
import { D20RollCard } from "../rolls/roll-card-model";
import { skillRoll } from "../rolls/rolls";
import { startCheck } from "../rolls/start-check";
import { abilityCheck, saveCheck, skillCheck } from "../rules/checks";
import { SAVE_NAMES } from "../rules/stats";
import { readSkill } from "../rules/typed-items";
import { checkTitle } from "../words";
import type { D20RequestCard } from "./request-card-model";

export interface D20Request {
  /** The d20 party by default. */
  actors?: Actor.Implementation | Actor.Implementation[];
  /** What to roll: a save, an ability or a skill. With a skill, `ability` is what those who lack it roll. */
  save?: unknown;
  ability?: unknown;
  skill?: unknown;
  dc?: unknown;
  showDC?: boolean;
  onFailure?: Affliction | null;
  note?: unknown;
  visibility?: unknown;
  need?: unknown;
}

type Subject = Pick<D20RequestCard, "subject" | "skill">;

function readSubject({ save, ability, skill: given }: D20Request, actors: Actor.Implementation[]): Subject {
  const skill = shortText(given ?? "");
  if (!!save === !!(ability || skill)) refuse("SF.D20.Refusal.WhatToRoll");
  if (save) return { subject: readCode(save, SAVE_NAMES, "SF.D20.Name"), skill };
  const [known] = actors.flatMap((actor) => itemCalled(actor, "d20Skill", skill) ?? []);
  const usual = (known && skillData(known)?.ability) ?? readSkill(skill).ability;
  return { subject: readAbility(ability || usual), skill: known?.name ?? skill };
}

const saveOf = ({ subject }: Subject) => SAVE_NAMES.find((save) => save === subject);

export const requestTitle = (wanted: Subject): string =>
  wanted.skill || checkTitle({ kind: saveOf(wanted) ? "save" : "check", subject: wanted.subject });

export async function requestD20Roll(request: D20Request = {}): Promise<ChatMessage.Stored> {
  requireGM();
  const actors = [request.actors ?? d20Party().map(({ parent }) => parent)].flat().map((actor) => ownD20(actor).parent);
  const wanted = readSubject(request, actors);
  const dc = readDC(request.dc);
  const affliction = checkOptions(request.onFailure, "ability amount kind halve");
  if (affliction && dc === null) refuse("SF.D20.Refusal.NeedsDC");
  const { system, content, audience } = requestCardData(
    actors.map((actor) => ({ actor })),
    request,
  );
  return postCard({
    type: "d20Request",
    audience,
    content: summary(content, requestTitle(wanted)),
    system: {
      ...system,
      ...wanted,
      dc,
      showDC: !!request.showDC,
      onFailure: affliction ? readAffliction(affliction) : null,
    },
  });
}

function checkFor(card: D20RequestCard, data: D20Data): NamedCheck {
  const save = saveOf(card);
  if (save) return saveCheck(data, data.stats, save);
  if (!card.skill) return abilityCheck(data.stats, readAbility(card.subject));
  if (itemCalled(data.parent, "d20Skill", card.skill)) return skillRoll(data, card.skill);
  return { ...skillCheck(data.stats, readAbility(card.subject), 0), name: card.skill };
}

/** Rolls one actor's answer. A failure brings the request's ability damage with it, once. */
export async function answerRequest(card: D20RequestCard, actor: Actor.Implementation, dialog: boolean): Promise<void> {
  const check = () => requireOpen(card, ownD20(actor).parent);
  const message = await startCheck(actor, () => checkFor(card, ownD20(actor)), {
    dialog,
    dc: card.dc,
    visibility: answerVisibility(card, check()),
    request: { replyTo: card.replyKey, secretDC: !card.showDC, check },
  });
  if (!message || !card.onFailure || cardOf(message, D20RollCard)?.success !== false) return;
  await diceLanded(message);
  if (activeEntries(ownD20(actor).ledger).some(({ origin }) => origin === card.key())) return;
  const audience = audienceOf(message) ?? undefined;
  await afflict(actor, { ...card.onFailure, name: card.note }, { origin: card.key(), audience });
}
