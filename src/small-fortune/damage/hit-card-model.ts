import { actorAt, type ActorRef } from "../../foundry/actors";
import { actorRefSchema, group, integer, labelled, text } from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";
import { fortuneData } from "../actors/actor-model";
import { COMPLETE, TRIVIAL } from "../rules/damage";

/** Damage on its way to an actor, answered under one step of a card. */
export interface PendingHit {
  actor: ActorRef;
  /** The id of the Stuff that is hit; blank for the actor. */
  item: string;
  /** The name of that Stuff. */
  bearer?: string;
  level: number;
  /** The name the wound will carry. */
  label: string;
  step: string;
}

/** A card that deals hits. */
export abstract class HitsCard extends CardData {
  abstract get hits(): PendingHit[];

  override get pending(): boolean {
    return super.pending || this.hits.some((hit) => this.awaits(hit));
  }

  /** Whether a hit is still to be answered, and still has a track to land on. */
  awaits({ actor: { uuid }, item, step }: PendingHit): boolean {
    return this.isOpen(uuid, step) && !!fortuneData(actorAt(uuid))?.trackOf(item);
  }
}

export class HitCard extends HitsCard {
  declare actor: ActorRef;
  declare stuff: { id: string; name: string };
  declare level: number;
  declare label: string;

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      actor: group(actorRefSchema()),
      stuff: group({ id: text(), name: text() }),
      level: integer(TRIVIAL, TRIVIAL, COMPLETE),
      label: text(),
    });
  }

  override get actors(): string[] {
    return [this.actor.uuid];
  }

  get hits(): PendingHit[] {
    return [
      {
        actor: this.actor,
        item: this.stuff.id,
        bearer: this.stuff.name,
        level: this.level,
        label: this.label,
        step: "",
      },
    ];
  }
}
