import { t } from "../../host/text";
import type { ItemCard } from "../../models/cards/item";
import { enrich } from "../view";
import type { CardView } from "./live";

export const view: CardView<ItemCard> = {
  template: "cards/item",

  context: async ({ name, img, kind, level, specialties, description }) => ({
    name,
    img,
    kind: t(`TYPES.Item.${kind}`),
    level: level === null ? "" : t("SF.Sheet.Level", { level }),
    specialties: specialties.join(", "),
    description: await enrich(description),
  }),
};
