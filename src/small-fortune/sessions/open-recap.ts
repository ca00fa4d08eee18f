import { writeRecap } from "./recap";

export async function openRecap(): Promise<void> {
  const { id: pageId, parent } = await writeRecap();
  const options = { force: true, pageId };
  await (parent?.sheet as foundry.applications.api.ApplicationV2.Any | undefined)?.render(options);
}
