import { plural, t } from "../../foundry/text";
import { handlers, part } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { FortuneDialog } from "../../ui/window";
import { ownData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { hasFreeUse, invokeConnection } from "./invoke";

const actions: Actions<InvokeDialog> = {
  invoke: (dialog, { fields: { note } }) =>
    dialog.finish(() => invokeConnection(dialog.actor, dialog.connection, { note, forUse: dialog.showedUse })),
};

/** Asks what a Connection is invoked for, and shows its price. Answers with the card. */
export class InvokeDialog extends FortuneDialog<ChatMessage.Stored> {
  static override DEFAULT_OPTIONS = {
    window: { title: "TYPES.Item.connection", icon: "fa-solid fa-handshake" },
    position: { width: 400 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/items/invoke-dialog") };

  /** Whether the price on screen is a use, and not Drama. */
  showedUse = false;

  constructor(
    readonly actor: Actor.Implementation,
    readonly connection: Item.Implementation,
  ) {
    super({ id: `small-fortune-invoke-${connection.uuid.replaceAll(".", "-")}` });
  }

  protected override async _prepareContext() {
    const { name, img } = this.connection;
    this.showedUse = hasFreeUse(ownData(this.actor), this.connection);
    const price = this.showedUse
      ? plural("SF.Count.uses", 1)
      : plural("SF.Count.drama", houseRules().dramaPrices.extraUse);
    return { name, img, paid: !this.showedUse, price: t("SF.Invoke.Costs", { price }) };
  }
}
