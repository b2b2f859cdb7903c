import { randomUUID } from "node:crypto";
import path from "node:path";
import { createDatabase, createTempFolder, type Reins } from "@reins/testkit";
import type { Env, Release } from "./releases.ts";

export type DatabaseKind = "embedded" | "postgres";

/** A data folder and a database, on which servers of either release can start. */
export interface Site {
  folder: string;
  env: Env;
  start(release: Release, env?: Env): Promise<Reins>;
}

/** Gives `use` an empty site, and then stops its servers and removes it. */
export async function withSite<Result>(
  kind: DatabaseKind,
  variables: Env,
  use: (site: Site) => Promise<Result>,
): Promise<Result> {
  const folder = await createTempFolder("reins-upgrade-");
  const database = kind === "postgres" ? await createDatabase({ empty: true }) : undefined;
  const env = {
    REINS_ADMIN_TOKEN: randomUUID(),
    ...variables,
    REINS_DATA_DIR: path.join(folder.path, "data"),
    REINS_DATABASE_URL: database?.url,
  };
  const servers: Promise<Reins>[] = [];
  function start(release: Release, more: Env = {}): Promise<Reins> {
    const server = release.start({ ...env, ...more });
    servers.push(server);
    return server;
  }
  try {
    return await use({ folder: folder.path, env, start });
  } finally {
    for (const server of servers) await server.then((reins) => reins.stop()).catch(() => undefined);
    await Promise.all([folder.remove(), database?.drop()]);
  }
}
