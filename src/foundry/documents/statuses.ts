import { valueBeforeDice } from "../dice/spoilers";
import { iconPath } from "../system";
import { alwaysShown } from "../versions";

/** Adds statuses that follow from an actor's state. They are not on the token HUD, as nobody sets them by hand. */
export function registerStatuses(ids: readonly string[]): void {
  for (const id of ids) CONFIG.statusEffects.push({ id, name: `SF.Status.${id}`, img: iconPath(id), hud: false });
}

/** The statuses that an actor's data model derives. */
export const derivedStatuses = (actor: Actor.Implementation): string[] =>
  (actor.system as { statuses?: string[] }).statuses ?? [];

/** Adds an unsaved effect for each derived status that no stored effect shows, so that tokens draw its icon. */
export function withDerivedStatuses<Effect extends ActiveEffect.Implementation>(
  actor: Actor.Implementation,
  stored: Effect[],
): Effect[] {
  const derived = valueBeforeDice(actor, "statuses", derivedStatuses(actor))
    .filter((id) => !stored.some(({ statuses }) => statuses.has(id)))
    .map((id) => {
      const { name = id, img } = CONFIG.statusEffects.find((status) => status.id === id) ?? {};
      const data = { name: game.i18n.localize(name), img, statuses: [id], ...alwaysShown() };
      return new ActiveEffect.implementation(data, { parent: actor }) as Effect;
    });
  return [...stored, ...derived];
}
