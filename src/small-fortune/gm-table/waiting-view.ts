// What waits on an actor, for its sheet and for the GM's table: the context and actions of the `sf-waiting` partial.

import { allActors, refTo, type ActorRef } from "../../foundry/actors";
import { mayRead } from "../../foundry/audience";
import { plural, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import type { Actions } from "../../ui/view";
import { sharedWaitingActions, sharedWaitingRows } from "../../ui/slots/waiting-rows";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { damageText } from "../actors/entry-view";
import { hitAwaits } from "../damage/hit";
import { hitActions, hitView } from "../damage/hit-view";
import { woundOptions } from "../damage/wounds";
import { offerActions, offerView, ownerAt } from "../drama/offer-view";
import { giftActions, incomingGiftRows, outgoingGiftRows } from "../items/gifts/gift-view";
import { levelName } from "../rank-names";
import { waitingEntries } from "../rules/record/waiting";
import { latestSession, sessionUnderWay } from "../sessions/current-session";
import { allowanceOffered, joinSession } from "../sessions/late-join";

function entryRows(data: FortuneActorData, actor: ActorRef) {
  return waitingEntries(data.ledger).flatMap((entry) => {
    const { key, time, label, hit } = entry;
    const row = { key: `${actor.uuid} ${key}`, time, name: actor.name };
    if (!hit) {
      const offer = offerView(actor, data.ledger, key);
      // An offer is addressed to the GM, even from a roll that the GM may not read.
      return offer && (game.user.isGM || mayRead(entry))
        ? { ...row, what: summary(offer.reason, offer.label, entry.note), offer }
        : [];
    }
    const view = hitAwaits(data, key) && hitView(actor, data.ledger, key);
    if (!view) return [];
    const onStuff = data.parent.items.has(hit.item);
    const name = onStuff ? t("SF.Waiting.Stuff", { owner: actor.name, name: view.name }) : actor.name;
    return { ...row, name, onStuff, what: summary(damageText("Hit", hit), label), hit: view };
  });
}

/** The wounds that the GM has yet to confirm or may escalate, and destroyed Stuff that is not yet lost. */
function woundRows(data: FortuneActorData, actor: ActorRef, since: number) {
  return data.tally.wounds.flatMap((wound) => {
    const { unconfirmed, escalation, mayLose } = woundOptions(data, wound);
    const time = data.ledger[wound.id]?.time ?? 0;
    // Escalating is optional, so the offer ends with the next wound or game session. The sheet keeps it.
    const isOffered = escalation && time >= since && wound.id === data.woundsOf(wound.item).at(-1)?.id;
    if (!unconfirmed && !isOffered && !mayLose) return [];
    const stuff = data.parent.items.get(wound.item);
    // Stuff that was given away took its wounds along, and the wounds of a contest need no ruling.
    if (wound.item && !stuff) return [];
    return {
      key: `${actor.uuid} ${wound.id}`,
      time,
      name: stuff ? t("SF.Waiting.Stuff", { owner: actor.name, name: stuff.name }) : actor.name,
      what: summary(damageText("Wound", wound), wound.name),
      wound: { ...wound, owner: actor.uuid, mayLose, unconfirmed, escalation: escalation && levelName(escalation) },
    };
  });
}

/** The allowance, for a character who missed the start of play. */
function joinRows({ parent }: FortuneActorData, actor: ActorRef, session = sessionUnderWay()) {
  const count = allowanceOffered(parent, session);
  if (count === null) return [];
  const join = { owner: actor.uuid, label: t("SF.Session.Join", { drama: plural("SF.Count.drama", count) }) };
  return [{ key: `${actor.uuid} join`, time: 0, name: actor.name, what: t("SF.Session.Late"), join }];
}

/** What waits on one actor. Its wounds are on its sheet already. */
export function waitingOn(data: FortuneActorData) {
  const actor = refTo(data.parent);
  return [...joinRows(data, actor), ...entryRows(data, actor), ...incomingGiftRows(data), ...outgoingGiftRows(data)];
}

/** Everything that waits in the world. A character who has played before and is absent now is not waited for. */
export function waitingEverywhere() {
  const session = sessionUnderWay();
  const since = latestSession()?.began ?? 0;
  const rows = allActors().flatMap((actor) => {
    const data = fortuneData(actor);
    if (!data) return [];
    const ref = { uuid: actor.uuid, name: actor.token?.name ?? actor.name };
    const isNew = !actor.isToken && !data.tally.allowance;
    return [
      ...(isNew ? joinRows(data, ref, session) : []),
      ...entryRows(data, ref),
      ...woundRows(data, ref, since),
      ...outgoingGiftRows(data),
    ];
  });
  return [...rows, ...sharedWaitingRows()];
}

export const waitingActions: Actions<unknown> = {
  ...offerActions,
  ...hitActions,
  ...giftActions,
  ...sharedWaitingActions,
  joinSession: (_subject, control) => joinSession(ownerAt(control)),
};
