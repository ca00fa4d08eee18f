import { withSchema } from "../../foundry/documents/data-model";
import { html, list, optionalInteger, plainObject, text } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";

declare module "../../ledger/card-model" {
  interface CardTypes {
    item: ItemCard;
  }
}

const itemSchema = () => ({
  name: text(),
  kind: text(),
  img: text(),
  level: optionalInteger(),
  specialties: list(text()),
  description: html(),
  /** The item's other fields, whatever its type has. */
  details: plainObject<Record<string, unknown>>(),
});

/** An item shown to the table. It never holds the GM's notes or a secret block. */
export class ItemCard extends withSchema(CardData, itemSchema) {}
