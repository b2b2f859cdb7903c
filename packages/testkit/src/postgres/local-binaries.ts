import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chown, writeFile } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import which from "which";
import { createTempFolder } from "../leftovers.ts";
import { Program } from "../program.ts";
import type { Postgres } from "./types.ts";

const DEBIAN_ROOT = "/usr/lib/postgresql";

interface OwnPostgres extends Postgres {
  /** Stops it with no checkpoint, and starts it on the same port. */
  crashAndRestart(): Promise<void>;
}

/** Text by name, to put into the data folder before the first start, such as a certificate. */
type DataFiles = Record<string, string>;

/** A server that syncs and that no other test uses, or null where this computer lacks the programs. */
export async function startOwnPostgres(files: DataFiles = {}): Promise<OwnPostgres | null> {
  const found = await Promise.allSettled([findBinary("initdb"), findBinary("postgres")]);
  return found.every(({ status }) => status === "fulfilled")
    ? startLocalBinaries({ durable: true, files })
    : null;
}

/** Starts a throwaway cluster with this computer's `initdb` and `postgres`. */
export async function startLocalBinaries({
  durable = false,
  files = {},
}: { durable?: boolean; files?: DataFiles } = {}): Promise<OwnPostgres> {
  const [initdb, postgres] = await Promise.all([findBinary("initdb"), findBinary("postgres")]);
  const folder = await createTempFolder("reins-postgres-");
  try {
    const account = unprivilegedAccount();
    if (account) await chown(folder.path, account.uid, account.gid);
    // The C locale exists everywhere, and keeps the ready line in English.
    const options = { ...account, cwd: folder.path, env: { PATH: process.env.PATH, LC_ALL: "C" } };

    const password = randomUUID();
    await writeFile(path.join(folder.path, "password"), password);
    if (account) await chown(path.join(folder.path, "password"), account.uid, account.gid);
    const setUp = new Program(
      initdb,
      [
        "-D",
        "data",
        "-U",
        "postgres",
        "-E",
        "UTF8",
        "--auth=scram-sha-256",
        "--pwfile=password",
        "--no-sync",
      ],
      { ...options, name: "initdb" },
    );
    if ((await setUp.waitForExit()) !== 0) throw new Error(`initdb failed: ${setUp.output}`);
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(folder.path, "data", name);
      await writeFile(file, text, { mode: 0o600 });
      if (account) await chown(file, account.uid, account.gid);
    }

    const port = await findFreePort();
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""];
    async function start(): Promise<Program> {
      const started = new Program(
        postgres,
        [...flags, `--fsync=${durable}`, "--max_connections=300"],
        // After SIGKILL its own children and its shared memory would stay behind.
        { ...options, name: "PostgreSQL", killSignal: "SIGQUIT" },
      );
      await started.waitForOutput(/ready to accept connections/);
      return started;
    }
    let server = await start();
    return {
      url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
      async crashAndRestart() {
        await server.kill("SIGQUIT");
        server = await start();
      },
      async stop() {
        await server.kill("SIGQUIT");
        await folder.remove();
      },
    };
  } catch (error) {
    await folder.remove();
    throw error;
  }
}

/** Debian keeps the server's programs off PATH, in a folder for each version. */
async function findBinary(name: string): Promise<string> {
  const versions = existsSync(DEBIAN_ROOT) ? readdirSync(DEBIAN_ROOT) : [];
  const debianFolders = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => path.join(DEBIAN_ROOT, version, "bin"));
  const searchPath = [process.env.PATH, ...debianFolders].join(path.delimiter);
  const found = await which(name, { path: searchPath, nothrow: true });
  if (!found) throw new Error(`no ${name} on PATH or in ${DEBIAN_ROOT}`);
  return found;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOfNobody = (flag: string): number =>
    Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: idOfNobody("-u"), gid: idOfNobody("-g") };
}

export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
