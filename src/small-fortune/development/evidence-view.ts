// The evidence for development, as far as the user may see it.
import { mayRead } from "../../foundry/audience";
import { plural, t } from "../../foundry/text";
import { activeEntries, type Keyed } from "../../ledger/rules/entries";
import type { FortuneActorData } from "../actors/actor-model";
import { contestResult } from "../contests/results";
import { rankName } from "../rank-names";
import { isBetter, looksSignificant } from "../rules/development/growth";
import type { Evidence, FortuneEntry } from "../rules/record/entry";

export interface ShownEvidence extends Evidence {
  /** What Downtime proposes. */
  significant?: boolean;
  /** Whether the user may not read the roll. */
  unseen?: boolean;
  /** Whether the roll was whispered by a GM, so that a later owner of the character may not read it either. */
  gmOnly?: boolean;
  note?: string;
  contest?: { opponent: string; margin: number } | null;
}

function shownEvidence(proof: Evidence, entry: Keyed<FortuneEntry>): ShownEvidence {
  if (!mayRead(entry) || (proof.blind && !game.user.isGM)) {
    return { item: proof.item, rank: null, pool: null, blind: true, unseen: true, significant: false };
  }
  const { exchange } = entry;
  const contest = exchange && (game.user.isGM || !exchange.secret) ? exchange : entry.roll && contestResult(entry.key);
  return {
    ...proof,
    contest,
    note: entry.roll?.note ?? entry.note,
    gmOnly: entry.whisper.length > 0 && !!game.users.get(entry.by)?.isGM,
    significant: looksSignificant(proof) && (contest?.margin ?? 0) >= 0,
  };
}

/** By item, the best evidence that the GM has yet to judge. A success comes before a higher roll that lost. */
export function evidenceToJudge({ ledger }: FortuneActorData): Map<string, ShownEvidence> {
  const best = new Map<string, ShownEvidence>();
  const entries = activeEntries(ledger);
  const judged = entries.findLastIndex(({ reason }) => reason === "downtime" || reason === "session");
  for (const entry of entries.slice(judged + 1)) {
    for (const proof of entry.evidence) {
      const shown = shownEvidence(proof, entry);
      const other = best.get(proof.item);
      const wins = !other || (shown.significant === other.significant ? isBetter(shown, other) : shown.significant);
      if (wins) best.set(proof.item, shown);
    }
  }
  return best;
}

/** What is kept of evidence that the GM accepts. */
export const storedEvidence = ({ item, rank, pool, blind, unseen, gmOnly }: ShownEvidence): Evidence => ({
  item,
  rank,
  pool,
  blind: !unseen && (blind || !!gmOnly),
});

function contestText({ opponent, margin }: NonNullable<ShownEvidence["contest"]>): string {
  const result = margin ? (margin > 0 ? "Won" : "Lost") : "Tied";
  const name = opponent || t("SF.Contest.Opposition");
  return t(`SF.Evidence.${result}`, { name, ranks: plural("SF.Count.ranks", Math.abs(margin)) });
}

/** What an item did, such as "good, on 3 dice". Only the GM learns how a blind roll fell. */
export function evidenceText({ rank, pool, blind, unseen, note, contest }: ShownEvidence, type: string): string {
  if (blind && !game.user.isGM) return t("SF.Evidence.Hidden");
  if (unseen) return t("SF.Evidence.Private");
  const values = {
    rank: rankName(rank ?? 0).toLocaleLowerCase(game.i18n.lang),
    dice: plural("SF.Count.dice", pool ?? 0),
  };
  const unrolled = type === "connection" ? "Invoked" : "Granted";
  const result = t(`SF.Evidence.${rank === null ? unrolled : blind ? "Blind" : "Roll"}`, values);
  const text = contest ? `${result}, ${contestText(contest)}` : result;
  return note ? t("SF.Chronicle.Noted", { text, note }) : text;
}
