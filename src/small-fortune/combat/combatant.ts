import { FortuneCombatant } from "../../foundry/documents/combatant";
import { iconPath } from "../../foundry/system";
import { notify, t } from "../../foundry/text";
import { publicImage } from "../../foundry/token-face";
import { fortuneData } from "../actors/actor-model";
import { fighterData, fightOf } from "./fight-model";
import { readFighter } from "./fighter";

const stillPicture = (actor: Actor.Implementation): string => publicImage(actor) || iconPath("npc");

export class FightingCombatant extends FortuneCombatant {
  protected override async _preCreate(...args: Parameters<Combatant["_preCreate"]>) {
    if (this.#isPresentWithoutToken) {
      notify(t("SF.Combat.Present", { name: this.token?.name ?? "" }));
      return false;
    }
    if (this.token) this.updateSource({ system: { unlinked: !this.token.actorLink } } as Combatant.UpdateData);
    return super._preCreate(...args);
  }

  /** Foundry looks only for the token, so it would add a character who has joined by name a second time. */
  get #isPresentWithoutToken(): boolean {
    const isSame = (other: Combatant.Implementation) =>
      !other.tokenId && other.actorId === this.actorId && !fighterData(other)?.stuff;
    return !!this.token?.actorLink && !!this.parent?.combatants.some(isSame);
  }

  /** With its token gone, Foundry would give the sidebar actor, whose wounds are not this fighter's. */
  override get actor(): Combatant["actor"] {
    const actor = super.actor;
    if (!this.tokenId || this.token) return actor;
    const unlinked = fighterData(this)?.unlinked ?? !actor?.prototypeToken.actorLink;
    return unlinked ? null : actor;
  }

  /** Core and modules ask this, so it holds for all who are out of the fight, and for Stuff apart from its owner. */
  override get isDefeated(): boolean {
    const fight = fightOf(this.parent);
    const isOurs = fortuneData(this.actor) ?? fighterData(this)?.numbers;
    return fight && isOurs ? !!readFighter(fight, this).out : super.isDefeated;
  }

  /** With no token, Foundry would show everyone the actor's true name and portrait. */
  override prepareDerivedData(): void {
    const base = this.token ? null : game.actors.get(this.actorId ?? "");
    if (base && !base.hasPlayerOwner) {
      this.name ||= base.prototypeToken.name;
      this.img ||= stillPicture(base);
    }
    super.prepareDerivedData();
    // Foundry leaves it empty for a video token, which the board cannot draw.
    if (!this.img && this.actor && fortuneData(this.actor)) this.img = stillPicture(this.actor);
  }
}
