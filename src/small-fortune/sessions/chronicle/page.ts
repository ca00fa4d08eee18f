// The chronicle: a journal that players can read, with a page for each game session.
import { idFrom } from "../../../common/ids";
import { nextSort } from "../../../foundry/edit";
import { requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { paragraphsOf, parseHTML, withoutSecrets } from "../../../foundry/html";
import { enqueue } from "../../../foundry/queue";
import { SYSTEM } from "../../../foundry/system";
import { refuse, report, t } from "../../../foundry/text";
import { openJournal } from "../../../ui/journals";
import { latestSession } from "../current-session";
import { sessionHTML } from "./story";

declare module "../../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.recap": (page: JournalEntryPage.Implementation) => void;
  }
}

declare global {
  interface FlagConfig {
    JournalEntry: { "small-fortune": { recaps: boolean } };
    /** The text that the system last wrote for the page, by which it can tell that the GM has edited it. */
    JournalEntryPage: { "small-fortune": { written: string } };
  }
}

type Page = JournalEntryPage.Implementation;

const PREVIOUSLY_PARAGRAPHS = 7;

const findJournal = () => game.journal.find((entry) => !!entry.getFlag(SYSTEM, "recaps"));
const pageId = (): string => idFrom("chronicle", latestSession()?.number ?? 0);
const currentPage = (): Page | undefined => findJournal()?.pages.get(pageId());

/** A page's text brought up to date. One that the GM has edited keeps all it has, and gets only what is new. */
function updatedText(page: Page | undefined, story: string): string {
  const content = page?.text.content ?? "";
  const written = page?.getFlag(SYSTEM, "written") ?? "";
  if (parseHTML(content).innerHTML === parseHTML(written).innerHTML) return story;
  const told = new Set([...parseHTML(written).querySelectorAll("p")].map(({ textContent }) => textContent));
  const added = [...parseHTML(story).querySelectorAll("p")].filter(({ textContent }) => !told.has(textContent));
  return content + added.map(({ outerHTML }) => outerHTML).join("");
}

async function createPage(story: string): Promise<Page> {
  const data = {
    _id: idFrom("chronicle"),
    name: t("SF.Chronicle.Journal"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    flags: { [SYSTEM]: { recaps: true } },
  };
  const journal = findJournal() ?? (await JournalEntry.create(data, { keepId: true })) ?? refuse("SF.Refusal.NotSaved");
  const date = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).format(latestSession()?.began);
  const page = {
    _id: pageId(),
    name: t("SF.Chronicle.Page", { number: journal.pages.size + 1, date }),
    type: "text" as const,
    text: { content: story },
    sort: nextSort(journal.pages),
    flags: { [SYSTEM]: { written: story } },
  };
  const [created] = await journal.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  return created ?? refuse("SF.Refusal.NotSaved");
}

/** Writes the latest session's page, or brings it up to date, and gives it. */
export function writeChronicle(): Promise<Page> {
  requireGM();
  return enqueue("chronicle", async () => {
    const story = sessionHTML();
    const existing = currentPage();
    if (existing?.getFlag(SYSTEM, "written") === story) return existing;
    await existing?.update({
      text: { content: updatedText(existing, story) },
      flags: { [SYSTEM]: { written: story } },
    });
    const page = existing ?? (await createPage(story || refuse("SF.Chronicle.Nothing")));
    callHook("smallFortune.recap", page);
    return page;
  });
}

/** Keeps the session by itself, if it has a story. A failure is reported, and stops nothing else. */
export async function keepChronicle(): Promise<void> {
  if (!currentPage() && !sessionHTML().startsWith("<p>")) return;
  // Another GM may have written the same page.
  await writeChronicle().catch((error: unknown) => currentPage() ?? report(error));
}

/** Opens the chronicle at the latest session that has a page. */
export async function openChronicle(): Promise<void> {
  const page = (!sessionHTML() && (currentPage() ?? lastPage())) || (await writeChronicle());
  if (page.parent) await openJournal(page.parent, page.id);
}

const lastPage = (): Page | undefined =>
  findJournal()
    ?.pages.contents.toSorted((a, b) => a.sort - b.sort)
    .at(-1);

/** The story of the last session that has one, as plain paragraphs. Nothing, if the GM has hidden its page. */
export function previously(): string[] {
  const story = sessionHTML();
  const page = currentPage() ?? (story.startsWith("<p>") ? undefined : lastPage());
  const guarded = page ?? findJournal();
  if (guarded && game.users.some((user) => !guarded.testUserPermission(user, "OBSERVER"))) return [];
  const html = page && page.id !== pageId() ? (page.text.content ?? "") : updatedText(page, story);
  return [...withoutSecrets(html).querySelectorAll("body > p")]
    .flatMap(({ outerHTML }) => paragraphsOf(outerHTML))
    .map((text) => text.replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1"))
    .slice(0, PREVIOUSLY_PARAGRAPHS);
}
