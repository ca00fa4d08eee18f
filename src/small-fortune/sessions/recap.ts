// A journal page about the session so far, made only of what the whole table has seen.
import { signed } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { plainTextToHTML } from "../../foundry/html";
import { enqueue } from "../../foundry/queue";
import { SYSTEM } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import { sinceStart } from "../../ledger/rules/entries";
import { ownData } from "../actors/actor-model";
import { playerCharacters } from "../actors/party";
import { levelName, rankName } from "../rank-names";
import { rollAt } from "../rules/record/rolls";
import { RANKS } from "../rules/rolls/rank";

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

const isNotable = (rank: number): boolean => rank >= RANKS.indexOf("excellent") || rank <= RANKS.indexOf("bad");

function addEntries(lines: Lines, actor: Actor.Implementation): void {
  const { name } = actor;
  const { ledger } = ownData(actor);
  for (const { key, reason, label, drama, wounds, advance, whisper } of sinceStart(ledger)) {
    if (reason === "goal" && drama > 0)
      lines.goals.push(whisper.length ? t("SF.Recap.Goal", { name }) : `${name}: ${label}`);
    if (whisper.length || reason === "opening") continue;
    const roll = rollAt(ledger, key);
    if (roll) {
      const about = { name, what: summary(roll.title || t("SF.Roll.Unskilled"), roll.note), rank: rankName(roll.rank) };
      if (isNotable(roll.rank)) lines.rolls.push(t("SF.Recap.Roll", about));
      const luck = `${t(roll.fortune > 0 ? "SF.Fortune.good" : "SF.Fortune.bad")} ${signed(roll.fortune)}`;
      if (roll.fortune) lines.fortune.push(t("SF.Recap.Luck", { ...about, luck }));
    }
    for (const wound of wounds.filter(({ item }) => !item)) {
      const called = wound.name ? ` (${wound.name})` : "";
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
  for (const actor of party) addEntries(lines, actor);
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
