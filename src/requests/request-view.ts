// The part of a request's card that both games share: the context and the action of the `sf-request` partial.
import { existingActor, mayActFor } from "../foundry/guards";
import { t } from "../foundry/text";
import { publicImage } from "../foundry/token-face";
import type { Action } from "../ui/view";
import { answerState, type Attempt } from "./answers";
import type { Asked, RequestData } from "./request-model";
import { groupResult } from "./rules/group";

/** One answer as its row shows it. */
export interface AnswerView {
  /** The rank or the total. */
  text: string;
  /** Null if nothing was named as success. */
  success: boolean | null;
  /** A small line below. `icon` is a Font Awesome name, without "fa-". */
  detail?: { text: string; icon: string; tone: "good" | "bad" };
}

/** What a game adds to a request. */
export interface RequestKind<Card extends RequestData> {
  /** Everyone who gets the card reads this. `kind` replaces the words "Roll request". */
  heading(card: Card): { kind?: string; title: string; terms: string[] };
  /** The answer recorded at a key of an actor's ledger. It is asked for only if the user may see it. */
  result(card: Card, actor: Actor.Implementation, key: string): AnswerView | null;
  /** Rolls an answer. It must call `requireOpen`, and record `card.replyKey` as the entry's `replyTo`. */
  roll(card: Card, actor: Actor.Implementation, dialog: boolean): Promise<unknown>;
}

function rowView<Card extends RequestData>(card: Card, kind: RequestKind<Card>, asked: Asked) {
  const { actor, answer, earlier, open, closed } = answerState(card, asked);
  const resultOf = (attempt?: Attempt) => (actor && attempt?.visible ? kind.result(card, actor, attempt.key) : null);
  const result = resultOf(answer);
  const before = earlier.flatMap((attempt) => resultOf(attempt)?.text ?? []).join(", ");
  const status = (answer && "Rolled") || (!actor && "Gone") || (closed && "Closed") || "Waiting";
  return {
    ...asked,
    img: actor && publicImage(actor),
    answerKey: answer?.key ?? "",
    result,
    open,
    mayRoll: open && mayActFor(actor),
    status: t(`SF.Request.${status}`),
    /** Small lines under the name. */
    notes: result && earlier.length ? [t(before ? "SF.Request.AgainAfter" : "SF.Request.Again", { before })] : [],
  };
}

export type Row = ReturnType<typeof rowView>;

/** "2 of 3 made it", for those who may see every answer so far. */
function groupView({ need, asked }: RequestData, rows: readonly Row[]) {
  const results = rows.map(({ result }) => result?.success ?? null);
  const seesAll = rows.length === asked.length && rows.every(({ answerKey, result }) => result || !answerKey);
  if (!seesAll || rows.length < 2 || results.every((result) => result === null)) return null;
  const { made, success } = groupResult(need, results);
  return {
    count: t("SF.Request.MadeIt", { made, total: rows.length }),
    verdict: success !== null && t(success ? "SF.Request.GroupSucceeds" : "SF.Request.GroupFails"),
  };
}

export function requestContext<Card extends RequestData>(card: Card, kind: RequestKind<Card>) {
  const { need, visibility } = card;
  const { terms, ...heading } = kind.heading(card);
  const rows = card.asked.filter(({ hidden }) => game.user.isGM || !hidden).map((one) => rowView(card, kind, one));
  return {
    kind: t("TYPES.ChatMessage.request"),
    ...heading,
    terms: [...terms, need && t(`SF.Need.${need}`), visibility !== "public" && t(`SF.Visibility.${visibility}`)].filter(
      Boolean,
    ),
    rows,
    group: groupView(card, rows),
  };
}

export type RequestContext = ReturnType<typeof requestContext>;

/** A row's Roll button. With Shift it skips the dialog. */
export const answerAction =
  <Card extends RequestData>(kind: RequestKind<Card>): Action<Card> =>
  (card, { value, shift }) =>
    kind.roll(card, existingActor(card.asked.find(({ uuid }) => uuid === value) ?? { uuid: value, name: "" }), !shift);
