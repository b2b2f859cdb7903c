import { randomBytes } from "node:crypto";
import { createWriteStream, existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { StartError } from "../../core/errors.ts";
import type { Batch, Header } from "./format.ts";

/** Written aside and then renamed, so that the name never stands for half a backup. */
export async function writeBackup(
  path: string,
  header: Header,
  batches: AsyncIterable<Batch>,
): Promise<void> {
  const target = fileToReplace(path);
  const unfinished = `${target}.${randomBytes(4).toString("hex")}.partial`;
  const discard = (): void => rmSync(unfinished, { force: true });
  process.once("exit", discard);
  try {
    const file = createWriteStream(unfinished, { flags: "wx", mode: 0o600, flush: true });
    await pipeline(toLines(header, batches), createGzip(), file);
    await rename(unfinished, target);
    const folder = await open(dirname(target));
    await folder.sync().finally(() => folder.close());
  } finally {
    process.off("exit", discard);
    discard();
  }
}

function fileToReplace(path: string): string {
  if (!existsSync(dirname(path))) throw new StartError(`There is no folder at ${dirname(path)}.`);
  if (!existsSync(path)) return path;
  if (statSync(path).isFile()) return realpathSync(path);
  throw new StartError(`${path} isn't a file. Name one, such as reins-backup.gz.`);
}

async function* toLines(header: Header, batches: AsyncIterable<Batch>): AsyncGenerator<string> {
  yield `${JSON.stringify(header)}\n`;
  let lastTable: string | undefined;
  let totalRows = 0;
  for await (const { table, columns, rows } of batches) {
    if (table !== lastTable) yield `${JSON.stringify({ table, columns })}\n`;
    yield `${rows.join("\n")}\n`;
    lastTable = table;
    totalRows += rows.length;
  }
  yield `${JSON.stringify({ totalRows })}\n`;
}
