export class FortuneCombatant extends Combatant {
  /** An actor's model may say that it is out of a fight without being dead. */
  override get isDefeated(): boolean {
    return super.isDefeated || !!(this.actor?.system as { isDefeated?: boolean } | undefined)?.isDefeated;
  }

  /** Small Fortune has no initiative, so in a combat that goes by it, its actors roll the manifest's plain d20. */
  override getInitiativeRoll(formula?: string): Roll {
    const system = this.actor?.system as { initiativeRoll?: () => Roll } | undefined;
    return (!formula && system?.initiativeRoll?.()) || super.getInitiativeRoll(formula);
  }
}
