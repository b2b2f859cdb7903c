import type { Client } from "@reins/client";
import { takeSnapshot, type SavedScope } from "@reins/client/internal";
import { allPages } from "../../client/pages.ts";
import { findServer } from "../../client/find-server.ts";
import { withClient } from "../../client/with-client.ts";
import { ProjectsToSnapshotDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, print, printError } from "../../output/print.ts";
import { exportedAgents } from "../register/exported-agents.ts";
import type { snapshot } from "./command.ts";

type Flags = FlagsOf<typeof snapshot>;

export async function action(file: string, flags: Flags): Promise<number> {
  if ((flags.list ?? flags.task) && !flags.project && !flags.allProjects)
    throw new Error("A list or a task belongs to a project. Name it with --project.");
  const agents = [];
  for (const module of flags.module ?? []) agents.push(...(await exportedAgents(module)));
  const projects = flags.allProjects ? [undefined, ...(await withClient(flags, projectKeys))] : flags.project;

  const saved = await takeSnapshot({
    ...findServer(flags, process.env),
    file,
    workerUrl: flags.workerUrl,
    add: flags.add,
    agents,
    scopesFor: (versions) =>
      scopesOf(flags, projects ?? [undefined], [
        ...(flags.agent ?? []).map((blueprint) => ({ blueprint })),
        ...versions.map(({ key, version }) => ({ blueprint: key, blueprintVersion: version })),
      ]),
  });

  print(`Saved ${count(saved.length, "configuration")} in ${file}.`);
  const withSecrets = saved.filter(({ config }) => JSON.stringify(config.values).includes('{"$secret":'));
  for (const key of new Set(withSecrets.map(({ config }) => config.agent?.blueprintKey)))
    printError(`Agent "${key}" has a secret, which isn't saved. Its settings can't be read from this file.`);
  return 0;
}

/** Every place with every agent and profile. */
function scopesOf(flags: Flags, projects: (string | undefined)[], agents: SavedScope[]): SavedScope[] {
  const within = [
    ...(flags.list ?? []).map((list) => ({ list })),
    ...(flags.task ?? []).map((task) => ({ task })),
  ];
  const places = projects.flatMap((project) =>
    project === undefined ? [{}] : [{ project }, ...within.map((it) => ({ project, ...it }))],
  );
  const profiles = [undefined, ...(flags.profile ?? [])];
  return places.flatMap((place) =>
    (agents.length > 0 ? agents : [{}]).flatMap((agent) =>
      profiles.map((profile) => ({ ...place, ...agent, profile })),
    ),
  );
}

async function projectKeys(client: Client): Promise<string[]> {
  const projects = await allPages(
    async (after) => (await client.request(ProjectsToSnapshotDocument, { after })).projects,
  );
  return projects.map(({ key }) => key);
}
