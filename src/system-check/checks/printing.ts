// No script can see a print dialog, so the GM opens one and says what happened.
import { t } from "../../foundry/text";
import { printActor } from "../../small-fortune/stat-blocks/print";
import type { Result } from "../run";

export const printResult = (status: Result["status"], detail = ""): Result => ({
  id: "assumed.print",
  title: t("SF.Check.Name.print"),
  status,
  detail,
});

/** Prints a character that is never stored. */
export const printSample = (): Promise<void> =>
  printActor(new Actor.implementation({ type: "character", name: t("SF.Check.Title") } as Actor.CreateData));
