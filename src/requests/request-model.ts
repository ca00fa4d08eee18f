import { VISIBILITIES } from "../foundry/audience";
import { withSchema } from "../foundry/documents/data-model";
import { actorRefSchema, flag, group, integer, list, oneOf, optionalInteger, text } from "../foundry/fields";
import { CardData } from "../ledger/card-model";
import { NEEDS } from "./rules/group";

const askedSchema = () => ({
  ...actorRefSchema(),
  /** This actor's own difficulty, in a game that has one. */
  difficulty: integer(0, 0),
  /** Its token was hidden when it was asked, so players are not told of it. */
  hidden: flag(),
  /** The `seq` of its ledger's next entry when it was asked. */
  seq: optionalInteger(0),
});

const requestSchema = () => ({
  asked: list(group(askedSchema())),
  note: text(),
  visibility: oneOf(VISIBILITIES),
  /** How many of those asked must succeed; blank if each rolls for themselves. */
  need: oneOf(NEEDS),
});

/** The GM asks for rolls. Each answer is an entry in its roller's ledger, with `replyTo` naming this card. */
export class RequestData extends withSchema(CardData, requestSchema) {
  /** What an answer stores as its `replyTo`. */
  get replyKey(): string {
    return this.key();
  }

  /** Whether someone whose answer has been deleted from the chat may roll again. */
  get allowsRetry(): boolean {
    return true;
  }
}

export type Asked = RequestData["asked"][number];
