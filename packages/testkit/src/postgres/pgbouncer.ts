import { chown, writeFile } from "node:fs/promises";
import path from "node:path";
import which from "which";
import { createTempFolder } from "../leftovers.ts";
import { Program } from "../program.ts";
import { findFreePort, unprivilegedAccount } from "./local-binaries.ts";
import type { Postgres } from "./types.ts";

/** Debian keeps the program in a folder that isn't on every user's PATH. */
export async function findPgBouncer(): Promise<string> {
  const name = process.env.REINS_TEST_PGBOUNCER || "pgbouncer";
  const found = await which(name, {
    path: [process.env.PATH, "/usr/sbin"].join(path.delimiter),
    nothrow: true,
  });
  if (!found) throw new Error(`PgBouncer is not available: there is no ${name} on PATH or in /usr/sbin.`);
  return found;
}

/** Starts a PgBouncer in front of one database, with its defaults but for `settings`. Its URL takes that one's place. */
export async function startPgBouncer(
  databaseUrl: string,
  settings: Record<string, string | number>,
): Promise<Postgres> {
  const url = new URL(databaseUrl);
  const port = await findFreePort();
  const own = { listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "", auth_file: "users" };
  const files = {
    users: `"${decodeURIComponent(url.username)}" "${decodeURIComponent(url.password)}"\n`,
    "pgbouncer.ini": [
      "[databases]",
      `${url.pathname.slice(1)} = host=${url.hostname} port=${url.port || 5432}`,
      "[pgbouncer]",
      ...Object.entries({ ...own, auth_type: url.password ? "scram-sha-256" : "trust", ...settings }).map(
        ([name, value]) => `${name} = ${value}`,
      ),
    ].join("\n"),
  };

  const program = await findPgBouncer();
  const folder = await createTempFolder("reins-pgbouncer-");
  const account = unprivilegedAccount();
  if (account) await chown(folder.path, account.uid, account.gid);
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder.path, name), text);
  const pooler = new Program(program, ["pgbouncer.ini"], { ...account, cwd: folder.path, name: "PgBouncer" });
  await pooler.waitForOutput(/process up/);

  url.host = `127.0.0.1:${port}`;
  return {
    url: url.href,
    async stop() {
      await pooler.kill("SIGKILL");
      await folder.remove();
    },
  };
}
