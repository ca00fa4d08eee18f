import { labelled } from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";

/** A world has one welcome card, under this id. */
export const WELCOME_ID = "smallFortuneHail";

/** It stores nothing: what it offers depends on who reads it and on what the world holds by then. */
export class WelcomeCard extends CardData {
  static override defineSchema() {
    return labelled(cardSchema());
  }
}
