import { t } from "../../foundry/text";
import { enrich } from "../view";
import type { ItemCard } from "./item-card-model";
import type { CardView } from "./live";

export const itemCardView: CardView<ItemCard> = {
  template: "ui/item-card",

  context: async ({ name, img, kind, level, specialties, description, details, parent }) => ({
    ...details,
    name,
    img,
    kind: t(`TYPES.Item.${kind}`),
    level: level === null ? "" : t("SF.Sheet.Level", { level }),
    specialties: specialties.join(", "),
    description: await enrich(description, parent.speakerActor ?? undefined),
  }),
};
