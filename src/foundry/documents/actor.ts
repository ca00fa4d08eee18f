// Each override only hands over to the module whose job it is.
import { noteCause } from "../dice/spoilers";
import { isLost } from "../items";
import { iconPath } from "../system";
import { report } from "../text";
import { BAR_EDITS } from "./bars";
import { derivedStatuses, withDerivedStatuses } from "./statuses";

export class FortuneActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData) {
    const img = iconPath(data?.type && !data.type.includes(".") ? data.type : "npc");
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { linked = false, bars = [] } = this.system.constructor as { linked?: boolean; bars?: string[] };
    const [bar1, bar2] = [0, 1].map((index) => ({ attribute: bars[index] ?? null }));
    const hero = linked ? { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } } : {};
    const defaults = { actorLink: linked, bar1, bar2, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER, ...hero };
    // What the creator gave, or what a copy brings along, comes first; the rest stays as Foundry has just set it.
    const given = data.prototypeToken ?? {};
    const prototypeToken = Object.fromEntries(Object.entries(defaults).filter(([key]) => !(key in given)));
    this.updateSource({ prototypeToken } as Actor.UpdateData);
    return undefined;
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    noteCause(this, args[0]);
    super._onUpdate(...args);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const id of derivedStatuses(this)) this.statuses.add(id);
  }

  /** Stuff that is lost for good takes its effects with it. */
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

  /** A macro or module that sets a bar's value gets what it meant, where core would drop it without a word. */
  override async update(
    data: Actor.UpdateData = {},
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const { bars = [] } = this.system.constructor as { bars?: string[] };
    const changes = foundry.utils.expandObject(data) as { system?: Record<string, { value?: number } | undefined> };
    const edits = bars.filter((bar) => changes.system?.[bar]?.value !== undefined);
    for (const bar of edits) await this.modifyTokenAttribute(bar, changes.system?.[bar]?.value as number);
    return (await super.update(data, operation)) ?? (edits.length ? this : undefined);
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
