// A journal page about the session so far, made only of what the whole table has seen.
import { signed } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { plainTextToHTML } from "../../foundry/html";
import { enqueue } from "../../foundry/queue";
import { SYSTEM } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { activeEntries, causeOf, lastStart } from "../../ledger/rules/entries";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { fortuneBought } from "../combat/rounds/amend";
import { rankOfSide, RoundCard, type ResolvedExchange } from "../combat/rounds/round-card-model";
import { HitCard } from "../damage/hit-card-model";
import { levelName, rankName } from "../rank-names";
import { RollCard } from "../rolls/roll-card-model";
import { RANKS } from "../rules/rolls/rank";
import { resolveRoll } from "../rules/rolls/roll";
import { SessionCard } from "./party-card-model";
import { partyCards } from "./party-event";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.recap": (page: JournalEntryPage.Implementation) => void;
  }
}

declare global {
  interface FlagConfig {
    JournalEntry: { "small-fortune": { recaps: boolean } };
  }
}

type Lines = Record<"rolls" | "fortune" | "goals" | "wounds" | "advances", string[]>;

const isPublic = (message: ChatMessage.Implementation | undefined): boolean =>
  !!message && !message.whisper.length && !message.blind;

const isNotable = (rank: number): boolean => rank >= RANKS.indexOf("excellent") || rank <= RANKS.indexOf("bad");

/** The rolls on a card that everyone saw. An exchange with a hidden fighter in it was not seen. */
function openRolls(message: ChatMessage.Implementation) {
  if (!isPublic(message)) return [];
  const [roll, round] = [cardOf(message, RollCard), cardOf(message, RoundCard)];
  if (roll) return roll.undone ? [] : [{ actor: roll.actor, title: roll.thrown.title, ...roll.result }];
  const seen = (exchange: ResolvedExchange) => !round?.isVoid(exchange) && !exchange.sides.some(({ hidden }) => hidden);
  return (round?.fought ?? []).filter(seen).flatMap((exchange) =>
    exchange.sides.flatMap((side) => {
      if (!round || side.visibility !== "public" || side.rank !== null) return [];
      const fortune = resolveRoll(side.thrown).fortune + fortuneBought(round, exchange, side).bought;
      return [{ actor: side.actor, title: side.thrown.title, rank: rankOfSide(side), fortune }];
    }),
  );
}

const SAME_SITTING_MS = 12 * 60 * 60 * 1000;

/** The cards that began this session, oldest first: someone who came late has a card of their own. */
function sessionCards(): SessionCard[] {
  const cards: SessionCard[] = [];
  for (const card of partyCards(SessionCard).reverse()) {
    const again = cards.some(({ actors }) => actors.some((uuid) => card.actors.includes(uuid)));
    if (again || (cards[0] && cards[0].parent.timestamp - card.parent.timestamp > SAME_SITTING_MS)) break;
    cards.unshift(card);
  }
  return cards;
}

function addRolls(lines: Lines, party: ReadonlySet<string>, start?: string): void {
  const messages = game.messages.contents;
  const rolls = messages.slice(messages.findIndex(({ id }) => id === start) + 1).flatMap(openRolls);
  for (const { actor, title, rank, fortune } of rolls.filter((roll) => party.has(roll.actor.uuid))) {
    const about = { name: actor.name, what: title || t("SF.Roll.Unskilled"), rank: rankName(rank) };
    if (isNotable(rank)) lines.rolls.push(t("SF.Recap.Roll", about));
    const luck = `${t(fortune > 0 ? "SF.Fortune.good" : "SF.Fortune.bad")} ${signed(fortune)}`;
    if (fortune) lines.fortune.push(t("SF.Recap.Luck", { ...about, luck }));
  }
}

function addLedger(lines: Lines, actor: Actor.Implementation, since: number): void {
  const { name } = actor;
  const openSheet = game.users.contents.every((user) => actor.testUserPermission(user, "OBSERVER"));
  const { ledger } = ownData(actor);
  const start = lastStart(ledger);
  for (const { key, seq, time, reason, label, drama, wounds, advance } of activeEntries(ledger)) {
    if (seq < start || time < since) continue;
    const message = game.messages.get(causeOf(key));
    if (reason === "goal" && drama > 0) {
      // A player's claim is a whisper, so its Goal is named only if everyone can read it on the sheet.
      lines.goals.push(isPublic(message) || openSheet ? `${name}: ${label}` : t("SF.Recap.Goal", { name }));
    }
    for (const wound of reason === "opening" || (message && !isPublic(message)) ? [] : wounds) {
      // Other cards may name a wound after an opponent that the players have not seen.
      const called = cardOf(message, HitCard) && wound.name ? ` (${wound.name})` : "";
      if (!wound.item)
        lines.wounds.push(`${name}: ${t("SF.Damage.Wound", { level: levelName(wound.level) })}${called}`);
    }
    if (advance) lines.advances.push(t("SF.Recap.Advance", { name, reason: t(`SF.Reason.${reason}`), label }));
  }
}

function recapHTML(): string {
  // Until players own characters every one counts as the party, and some may be the GM's secret.
  const party = playerCharacters().filter(
    (actor) => actor.hasPlayerOwner || game.users.contents.every((user) => actor.testUserPermission(user, "LIMITED")),
  );
  const lines: Lines = { rolls: [], fortune: [], goals: [], wounds: [], advances: [] };
  const cards = sessionCards();
  addRolls(lines, new Set(party.map(({ uuid }) => uuid)), cards[0]?.key());
  // Someone who was absent at the start is still in an earlier session.
  const present = new Set(cards.flatMap(({ actors }) => actors));
  for (const actor of party) addLedger(lines, actor, present.has(actor.uuid) ? 0 : (cards[0]?.parent.timestamp ?? 0));
  return Object.entries(lines)
    .filter(([, found]) => found.length)
    .map(([part, found]) => {
      const list = found.map((line) => `<li><p>${plainTextToHTML(line)}</p></li>`).join("");
      return `<h2>${plainTextToHTML(t(`SF.RecapPart.${part}`))}</h2><ul>${list}</ul>`;
    })
    .join("");
}

/** Adds a page to the journal of recaps, which players can read. No page is ever overwritten, as the GM may edit it. */
export function writeRecap(): Promise<JournalEntryPage.Implementation> {
  requireGM();
  return enqueue("recap", async () => {
    const content = recapHTML() || refuse("SF.Recap.Nothing");
    const journal =
      game.journal.find((entry) => !!entry.getFlag(SYSTEM, "recaps")) ??
      (await JournalEntry.create({
        name: t("SF.Recap.Journal"),
        ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
        flags: { [SYSTEM]: { recaps: true } },
      })) ??
      refuse("SF.Refusal.NotSaved");
    const same = journal.pages.find(({ text }) => text.content === content);
    if (same) return same;
    const date = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).format();
    const sort = Math.max(0, ...journal.pages.map((page) => page.sort)) + 1000;
    const data = { name: t("SF.Recap.Page", { date }), type: "text" as const, text: { content }, sort };
    const [page = refuse("SF.Refusal.NotSaved")] = await journal.createEmbeddedDocuments("JournalEntryPage", [data]);
    callHook("smallFortune.recap", page);
    return page;
  });
}
