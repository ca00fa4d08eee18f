// The moments of a game session that are worth telling, from the entries that the whole table may read.
import { signed, sum } from "../../../common/numbers";
import { plural, t } from "../../../foundry/text";
import { answeredKey, causeOf, type Keyed } from "../../../ledger/rules/entries";
import { contestResult } from "../../contests/results";
import { levelName, rankName } from "../../rank-names";
import type { FortuneEntry, FortuneLedger } from "../../rules/record/entry";
import { rollAt } from "../../rules/record/rolls";
import { rankOdds } from "../../rules/rolls/odds";
import { RANKS } from "../../rules/rolls/rank";

/** An entry of the session, with the name and the ledger of its character. */
export type SessionEvent = Keyed<FortuneEntry> & { name: string; ledger: FortuneLedger };

/** In the order in which they get a place in the story. */
const KINDS = ["achieved", "odds", "won", "boughtOff", "goal", "wound", "fortune", "blunder", "invoked"] as const;
const MOST_MOMENTS = 7;
const MOST_OF_A_KIND = 3;
/** One in so many, or less likely, counts as long odds. */
const LONG_ODDS = 3;

interface Moment {
  kind: (typeof KINDS)[number];
  /** Orders the moments of one kind. */
  weight: number;
  text: string;
}

const tell = (key: string, values: Record<string, string | number>): string => t(`SF.Chronicle.${key}`, values);
const withNote = (text: string, note: string): string => (note ? tell("Noted", { text, note }) : text);
export const listed = (names: string[]): string => new Intl.ListFormat(game.i18n.lang).format(names);

function rollMoments({ name, ledger, key, featPoints, exchange }: SessionEvent): Moment[] {
  const roll = rollAt(ledger, key);
  if (!roll) return [];
  const { rank, fortune, pool, target } = roll;
  const about = {
    name,
    what: withNote(roll.title || t("SF.Chronicle.Attempt"), roll.note),
    rank: rankName(rank).toLocaleLowerCase(game.i18n.lang),
    fortune: signed(fortune),
  };
  // The chance is 0 where the GM has raised the rank past what the dice can give.
  const chance = sum(rankOdds(pool, featPoints).slice(rank));
  const odds = chance ? Math.round(1 / chance) : 1;
  const succeeded = rank >= (target ?? RANKS.indexOf("good")) && ((exchange ?? contestResult(key))?.margin ?? 0) >= 0;
  const moments: Moment[] = [];
  if (succeeded && odds >= LONG_ODDS) {
    moments.push({ kind: "odds", weight: odds, text: tell("Odds", { ...about, odds }) });
  } else if (succeeded && (roll.note || rank >= RANKS.indexOf("excellent"))) {
    moments.push({ kind: "odds", weight: 1 - chance, text: tell("Success", about) });
  } else if (!succeeded && (roll.note || rank <= RANKS.indexOf("bad"))) {
    moments.push({
      kind: "blunder",
      weight: -rank,
      text: tell(rank < RANKS.indexOf("fair") ? "Blunder" : "NotEnough", about),
    });
  }
  // A single step of Fortune is too common to tell, unless the roll has a note and is not told already.
  if (Math.abs(fortune) > (roll.note ? moments.length : 1)) {
    const text = tell(fortune > 0 ? "GoodFortune" : "BadFortune", about);
    moments.push({ kind: "fortune", weight: Math.abs(fortune), text });
  }
  return moments;
}

/** Hits on Stuff, and those of a contest, are left out. */
function hitMoments({ name, ledger, key, label, drama, wounds }: SessionEvent): Moment[] {
  const dealt = ledger[answeredKey(key)]?.hit;
  const [wound] = wounds;
  if (dealt?.item || wound?.item) return [];
  const level = levelName(wound?.level ?? 0);
  if (dealt && drama < 0) {
    const hit = withNote(t("SF.Damage.Hit", { level: levelName(dealt.level) }), label);
    const text = tell(wound ? "Lessened" : "BoughtOff", { name, hit, level, drama: plural("SF.Count.drama", -drama) });
    return [{ kind: "boughtOff", weight: dealt.level - drama, text }];
  }
  if (!wound) return [];
  const text = tell("Wound", { name, wound: withNote(t("SF.Damage.Wound", { level }), label) });
  return [{ kind: "wound", weight: wound.level, text }];
}

function momentsOf(event: SessionEvent, events: readonly SessionEvent[]): Moment[] {
  const { name, key, reason, label, note, drama, whisper } = event;
  const what = withNote(label, note);
  // The table sees a player's Drama rise, but the claim that names the Goal was whispered.
  if (reason === "goal" && drama > 0) {
    const text = whisper.length ? tell("SomeGoal", { name }) : tell("Goal", { name, what });
    const isForAchieving = event.ledger[causeOf(key)]?.reason === "goalAchieved";
    return isForAchieving ? [] : [{ kind: "goal", weight: drama, text }];
  }
  if (whisper.length) return [];
  if (reason === "roll") return rollMoments(event);
  if (reason === "hit") return hitMoments(event);
  if (reason === "goalAchieved") return [{ kind: "achieved", weight: 0, text: tell("Achieved", { name, what }) }];
  if (reason === "invoked" && note)
    return [{ kind: "invoked", weight: note.length, text: tell("Invoked", { name, what }) }];
  if (reason !== "fightWon" && reason !== "contestWon") return [];
  const names = listed(events.filter((other) => other.key === key).map((other) => other.name));
  return [{ kind: "won", weight: 0, text: tell(label ? reason : "Won", { names, label }) }];
}

/** A handful of sentences in the order of events: the best moment of each kind first, then the runners-up. */
export function storyOf(events: readonly SessionEvent[]): string[] {
  const all = events.flatMap((event) => momentsOf(event, events).map((moment) => ({ ...moment, time: event.time })));
  const distinct = [...new Map(all.map((moment) => [moment.text, moment])).values()];
  return KINDS.flatMap((kind) =>
    distinct
      .filter((moment) => moment.kind === kind)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_OF_A_KIND)
      .map((moment, place) => ({ ...moment, place })),
  )
    .sort((a, b) => a.place - b.place)
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a.time - b.time)
    .map(({ text }) => text);
}
