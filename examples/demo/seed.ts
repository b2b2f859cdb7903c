import type { Client } from "@reins/client";
import {
  globalOverride,
  globalProfiles,
  projects,
  snippets,
  type DemoList,
  type Fields,
} from "./projects.ts";
import { firstSupportVersion } from "./story.ts";
import { write } from "./write.ts";

/** Stores the demo's projects through the API, as a host would. */
export async function seed(client: Client): Promise<void> {
  await write(client, "registerBlueprint", firstSupportVersion);
  for (const snippet of snippets) await write(client, "saveSnippet", snippet);
  await write(client, "setGlobalOverride", globalOverride);
  for (const profile of globalProfiles) await write(client, "saveProfile", profile);

  for (const { key: project, name, override, profiles, lists } of projects) {
    await write(client, "saveProject", { key: project, name });
    await write(client, "setProjectOverride", { project, ...override });
    for (const profile of profiles) await write(client, "saveProfile", { project, ...profile });
    for (const list of lists) await seedList(client, project, list);
  }
}

async function seedList(client: Client, project: string, list: DemoList): Promise<void> {
  await write(client, "saveList", { project, key: list.key, name: list.name, ...list.settings });
  await write(client, "setListOverride", { project, list: list.key, ...list.override });
  for (const { key, title, override } of list.tasks) {
    await write(client, "saveTask", { project, list: list.key, key, title });
    if (override) await write(client, "setTaskOverride", { project, task: key, ...override });
  }
}

export async function createToken(client: Client, input: Fields): Promise<string> {
  return String((await write(client, "createToken", input, "secret")).secret);
}
