import { html, labelled, list, optionalInteger, text } from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";

/** An item shown to the table. It never holds the GM's notes or a secret block. */
export class ItemCard extends CardData {
  declare name: string;
  declare kind: string;
  declare img: string;
  declare level: number | null;
  declare specialties: string[];
  declare description: string;

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      name: text(),
      kind: text(),
      img: text(),
      level: optionalInteger(),
      specialties: list(text()),
      description: html(),
    });
  }
}
