import { unlinkedActors } from "../actors";
import { messageOf } from "../text";
import type { Migration } from "./list";

/** What the runner needs of a document, whatever its kind. */
interface Stored {
  documentName: string;
  uuid: string;
  name?: string;
  update(data: object, options: { diff: boolean }): Promise<unknown>;
}

interface Pack {
  locked: boolean;
  configure(settings: { locked: boolean }): Promise<unknown>;
  getDocuments(): Promise<object[]>;
}

export interface Failure {
  migration: string;
  document: string;
  cause: string;
}

/** A document and those inside it that hold our data. */
function within(document: object): object[] {
  if (document instanceof Actor) return [document, ...document.items];
  if (document instanceof Combat) return [document, ...document.combatants];
  if (!(document instanceof Scene)) return [document];
  return unlinkedActors(document.tokens).flatMap(within);
}

/** Runs a migration over the world, its unlinked tokens and its own packs. One document's failure stops no other. */
export async function migrate(migration: Migration): Promise<Failure[]> {
  const failures: Failure[] = [];
  const attempt = (document: string, job: () => Promise<unknown>) =>
    job().catch((error: unknown) => {
      failures.push({ migration: migration.name, document, cause: messageOf(error) });
    });

  async function upgrade(documents: Iterable<object>): Promise<void> {
    for (const outer of documents) {
      for (const document of within(outer) as Stored[]) {
        await attempt(document.name || document.uuid, async () => {
          const step = migration[document.documentName as "Actor"];
          const update = step?.(document as never);
          if (update) await document.update(update, { diff: false });
        });
      }
    }
  }

  async function upgradePack(pack: Pack): Promise<void> {
    const { locked } = pack;
    if (locked) await pack.configure({ locked: false });
    try {
      await upgrade(await pack.getDocuments());
    } finally {
      if (locked) await pack.configure({ locked });
    }
  }

  // Base actors come before scenes, so that a token is changed only where it differs from its base.
  await upgrade([...game.actors, ...game.items, ...game.scenes, ...game.combats, ...game.messages]);
  for (const pack of game.packs) {
    const ours = pack.metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(pack.documentName);
    if (ours) await attempt(pack.metadata.label, () => upgradePack(pack as Pack));
  }
  return failures;
}
