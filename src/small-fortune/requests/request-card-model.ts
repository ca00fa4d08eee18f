import { withSchema } from "../../foundry/documents/data-model";
import { flag, group, integer, list, optionalInteger, text } from "../../foundry/fields";
import { RequestData } from "../../requests/request-model";
import { CONTEST_STEP } from "../contests/results";

declare module "../../ledger/card-model" {
  interface CardTypes {
    request: RequestCard;
  }
}

const requestSchema = () => ({
  /** The name of the Skill that the GM suggests. */
  skill: text(),
  bonus: group({ name: text(), dice: integer(0, 0) }),
  target: optionalInteger(0),
  /** What happens at each rank or better, lowest first. */
  outcomes: list(group({ rank: integer(0, 0), label: text() })),
  fortune: group({ good: text(), bad: text() }),
  /** Whether the players may read the outcomes and Fortune texts before they are reached. */
  show: flag(),
  /** Whether those asked roll against each other. */
  contest: flag(),
  /** The id of a private roll that the one asked is challenged to oppose. */
  opposes: text(),
});

/** The GM asks for Small Fortune rolls. */
export class RequestCard extends withSchema(RequestData, requestSchema) {
  override get replyKey(): string {
    return this.opposes || this.key(this.contest ? CONTEST_STEP : "");
  }

  override get allowsRetry(): boolean {
    return !this.contest && !this.opposes;
  }
}
