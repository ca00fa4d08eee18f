import { noteCause } from "../dice/spoilers";
import { isLost } from "../items";
import { iconPath, systemPath } from "../system";
import { acceptsName, report } from "../text";
import { BAR_EDITS } from "./bars";
import { isData } from "./new-keys";
import { derivedStatuses, withDerivedStatuses } from "./statuses";

type BarValues = { system?: Record<string, { value?: number } | undefined> };

/** An actor's model names its token bars, and whether its tokens start linked. */
const tokenSetupOf = (actor: Actor.Implementation) => actor.system.constructor as { linked?: boolean; bars?: string[] };

/**
 * Our bars are derived from the ledger, so core would drop a value given for one. This records it as an entry instead,
 * and says whether there was any. A refusal is shown, and rejects.
 */
async function applyBarValues(actor: Actor.Implementation | undefined, data: object): Promise<boolean> {
  const { system } = foundry.utils.expandObject(data) as BarValues;
  const given = (actor ? (tokenSetupOf(actor).bars ?? []) : []).filter((bar) => system?.[bar]?.value !== undefined);
  try {
    for (const bar of given)
      await BAR_EDITS[bar]?.(actor as Actor.Implementation, system?.[bar]?.value as number, false);
  } catch (error) {
    report(error);
    throw error;
  }
  return given.length > 0;
}

export class FortuneActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData) {
    const img = iconPath(data?.type && !data.type.includes(".") ? data.type : "npc");
    return { img, texture: { src: img } };
  }

  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    data: Array<Actor.Implementation | Actor.CreateData> = [],
    operation?: foundry.abstract.Document.Database.CreateOperation<Actor.Database.Create<Temporary>>,
  ) {
    const created = await super.createDocuments(data, operation);
    // With one of them vetoed, the rest can no longer be matched with their data.
    if (created.length !== data.length) return created;
    for (const [index, given] of data.entries()) if (isData(given)) await applyBarValues(created[index], given);
    return created;
  }

  /** Core may clean a bar's value out of the changes before `_preUpdate`, so it is looked for here first. */
  override async update(
    data: Actor.UpdateData = {},
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const edited = await applyBarValues(this, data);
    return (await super.update(data, operation)) ?? (edited ? this : undefined);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if (!acceptsName(data.name) || (await super._preCreate(data, options, user)) === false) return false;
    const { linked = false, bars = [] } = tokenSetupOf(this);
    const [bar1, bar2] = [0, 1].map((index) => ({ attribute: bars[index] ?? null }));
    const hero = linked ? { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } } : {};
    const defaults = { actorLink: linked, bar1, bar2, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER, ...hero };
    // What the creator gave, or what a copy brings along, comes first; the rest stays as Foundry has just set it.
    const given = data.prototypeToken ?? {};
    const prototypeToken = Object.fromEntries(Object.entries(defaults).filter(([key]) => !(key in given)));
    this.updateSource({ prototypeToken } as Actor.UpdateData);
    return undefined;
  }

  protected override async _preUpdate(...[changed, ...rest]: Parameters<Actor["_preUpdate"]>) {
    if (!acceptsName(changed.name)) return false;
    // For `updateDocuments`. A value that `update` has applied already changes nothing.
    await applyBarValues(this, changed);
    // Players read the token's name, so it follows the actor's unless the GM has made it a different one.
    if (changed.name && !this.isToken && this.prototypeToken.name === this.name) {
      changed.prototypeToken = { name: changed.name, ...changed.prototypeToken };
    }
    // Core gives a new portrait to the token only while that has the default icon, and not one of our emblems.
    const hasOurPicture = this.prototypeToken.texture.src === this.img && this.img?.startsWith(systemPath("assets/"));
    if (changed.img && changed.img !== this.img && !this.isToken && hasOurPicture) {
      const texture = { src: changed.img, ...changed.prototypeToken?.texture };
      changed.prototypeToken = { ...changed.prototypeToken, texture };
    }
    return super._preUpdate(changed, ...rest);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    noteCause(this, args[0]);
    super._onUpdate(...args);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const id of derivedStatuses(this)) this.statuses.add(id);
  }

  /** What `@` names in a formula. Each actor model gives its own. */
  override getRollData(): Record<string, unknown> {
    const { getRollData } = this.system as { getRollData?: () => object };
    return { ...super.getRollData(), ...getRollData?.call(this.system) };
  }

  /** Leaves out the effects of Stuff that is lost for good. */
  override *allApplicableEffects(): ReturnType<Actor["allApplicableEffects"]> {
    for (const effect of super.allApplicableEffects()) {
      if (!(effect.parent instanceof Item && isLost(effect.parent))) yield effect;
    }
  }

  // Tokens draw the first of these on v13 and the second on v14.
  override get temporaryEffects(): Actor["temporaryEffects"] {
    return withDerivedStatuses(this, super.temporaryEffects);
  }

  override get appliedEffects(): Actor["appliedEffects"] {
    return withDerivedStatuses(this, super.appliedEffects);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const edit = BAR_EDITS[attribute];
    if (!edit) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await edit(this, value, isDelta).catch(report);
    return this;
  }
}
