import { CardData } from "../../ledger/card-model";

declare module "../../ledger/card-model" {
  interface CardTypes {
    welcome: WelcomeCard;
  }
}

/** A world has one welcome card, under this id. */
export const WELCOME_ID = "smallFortuneHail";

/** It stores nothing: what it offers depends on who reads it and on what the world holds by then. */
export class WelcomeCard extends CardData {}
