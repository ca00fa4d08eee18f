// What waits on an actor, for its sheet and for the GM's table: the context and actions of the `sf-waiting` partial.

import { allActors, refTo, type ActorRef } from "../../foundry/actors";
import { mayRead } from "../../foundry/audience";
import { t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import type { Actions } from "../../ui/view";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { hitAwaits } from "../damage/hit";
import { hitActions, hitView } from "../damage/hit-view";
import { woundOptions } from "../damage/wounds";
import { offerActions, offerView } from "../drama/offer-view";
import { levelName } from "../rank-names";
import { waitingEntries } from "../rules/record/waiting";

function entryRows(data: FortuneActorData, actor: ActorRef) {
  return waitingEntries(data.ledger).flatMap((entry) => {
    const { key, time, label, hit } = entry;
    const row = { key: `${actor.uuid} ${key}`, time, name: actor.name };
    if (!hit) {
      const offer = offerView(actor, data.ledger, key);
      // An offer is addressed to the GM, even from a roll that the GM may not read.
      return offer && (game.user.isGM || mayRead(entry))
        ? { ...row, what: summary(offer.reason, offer.label), offer }
        : [];
    }
    const view = hitAwaits(data, key) && hitView(actor, data.ledger, key);
    if (!view) return [];
    const name = hit.item ? t("SF.Waiting.Stuff", { owner: actor.name, name: view.name }) : actor.name;
    return { ...row, name, what: summary(t("SF.Damage.Hit", { level: levelName(hit.level) }), label), hit: view };
  });
}

/** The wounds that the GM has yet to confirm or escalate. */
function woundRows(data: FortuneActorData, actor: ActorRef) {
  return data.tally.wounds.flatMap((wound) => {
    const { unconfirmed, escalation } = woundOptions(data, wound);
    if (!unconfirmed && !escalation) return [];
    const stuff = data.parent.items.get(wound.item);
    return {
      key: `${actor.uuid} ${wound.id}`,
      time: data.ledger[wound.id]?.time ?? 0,
      name: stuff ? t("SF.Waiting.Stuff", { owner: actor.name, name: stuff.name }) : actor.name,
      what: summary(t("SF.Damage.Wound", { level: levelName(wound.level) }), wound.name),
      wound: { owner: actor.uuid, id: wound.id, unconfirmed, escalation: escalation && levelName(escalation) },
    };
  });
}

/** The hits and offers that wait on one actor. Its wounds are on its sheet already. */
export const waitingOn = (data: FortuneActorData) => entryRows(data, refTo(data.parent));

/** Everything that waits in the world. Oldest first, so that no button moves when another row arrives. */
export function waitingEverywhere() {
  const rows = allActors().flatMap((actor) => {
    const data = fortuneData(actor);
    const ref = { uuid: actor.uuid, name: actor.token?.name ?? actor.name };
    return data ? [...entryRows(data, ref), ...woundRows(data, ref)] : [];
  });
  return rows.sort((a, b) => a.time - b.time);
}

export const waitingActions: Actions<unknown> = { ...offerActions, ...hitActions };
