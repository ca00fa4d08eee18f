import { refuse } from "../../foundry/text";
import type { Actions } from "../view";

/** Something that waits for the GM, with a button for each answer. The `sf-waiting-buttons` partial draws those. */
export interface WaitingRow {
  key: string;
  time: number;
  name: string;
  what: string;
  buttons: { label: string; style?: "primary" | "danger"; run(): unknown }[];
}

/** What adds rows to the Waiting list of the GM's table, for features that the table does not import. */
export const WAITING_SOURCES: (() => WaitingRow[])[] = [];

export const sharedWaitingRows = (): WaitingRow[] => WAITING_SOURCES.flatMap((source) => source());

export const sharedWaitingActions: Actions<unknown> = {
  answerWaiting(_subject, { data, value }) {
    const button = sharedWaitingRows().find(({ key }) => key === data.row)?.buttons[Number(value)];
    return button ? button.run() : refuse("SF.Waiting.Answered");
  },
};
