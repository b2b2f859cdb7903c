import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import split from "split2";
import { StartError } from "../../core/errors.ts";
import { Ending, FORMAT_VERSION, Header, Heading, Signature, type Batch } from "./format.ts";

const BATCH_CHARACTERS = 1024 * 1024;
/** Far above any row. It keeps some other large file from filling the memory. */
const LONGEST_LINE = 64 * 1024 * 1024;

export interface Backup {
  header: Header;
  /** Reads the file again from its start. */
  batches(): AsyncGenerator<Batch>;
}

/** Reads the whole file once, so that a bad one is refused before any database is opened. */
export async function openBackup(path: string): Promise<Backup> {
  const header = await readHeader(path);
  const batches = (): AsyncGenerator<Batch> => readBatches(path, header);
  for await (const batch of batches()) void batch;
  return { header, batches };
}

export function newerRelease({ release }: Pick<Header, "release">): StartError {
  return new StartError(
    `This backup holds the data of a newer release of Reins, and was made with ${release}. Restore it with that release or a later one.`,
  );
}

async function readHeader(path: string): Promise<Header> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new StartError(`There is no file at ${path}.`);
  if (file.size === 0) throw new StartError(`${path} is empty. Copy it again, or use another backup.`);
  for await (const line of linesOf(path)) {
    const first = parse(line);
    const signature = Signature.safeParse(first).data;
    if (!signature) break;
    if (signature.version > FORMAT_VERSION) throw newerRelease(signature);
    const header = Header.safeParse(first).data;
    if (!header) throw damaged(path);
    return header;
  }
  throw notABackup(path);
}

async function* readBatches(path: string, header: Header): AsyncGenerator<Batch> {
  let heading: Heading | undefined;
  let expectedRows: number | undefined;
  let rows: string[] = [];
  let [lineNumber, totalRows, characters] = [0, 0, 0];

  for await (const line of linesOf(path)) {
    if (++lineNumber === 1) {
      if (Header.safeParse(parse(line)).data?.takenAt === header.takenAt) continue;
      throw new StartError(`${path} was replaced while it was being read.`);
    }
    const isRow = line.startsWith("[");
    if (expectedRows !== undefined || (isRow && !heading)) throw damaged(path);
    if (heading && rows.length > 0 && (!isRow || characters >= BATCH_CHARACTERS)) {
      yield { ...heading, rows };
      [rows, characters] = [[], 0];
    }
    if (isRow) {
      rows.push(line);
      characters += line.length;
      totalRows++;
    } else {
      heading = Heading.safeParse(parse(line)).data;
      expectedRows = Ending.safeParse(parse(line)).data?.totalRows;
    }
  }
  if (expectedRows === undefined) throw cutShort(path);
  if (expectedRows !== totalRows) throw damaged(path);
}

/** gzip's own checksum finds damage, at the end of the file if not before. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const gunzip = createGunzip();
  // A failure at any stage comes out of the last.
  const lines = pipeline(createReadStream(path), gunzip, split({ maxLength: LONGEST_LINE }), () => undefined);
  try {
    yield* lines as AsyncIterable<string>;
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new StartError(`Can't read ${path}: ${message}`);
    if (code === "Z_BUF_ERROR") throw cutShort(path);
    throw message === "incorrect header check" ? notABackup(path) : damaged(path);
  }
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function notABackup(path: string): StartError {
  return new StartError(
    `${path} isn't a file that "reins backup" wrote. If it is one that has been unpacked, gzip it again.`,
  );
}

function cutShort(path: string): StartError {
  return new StartError(`${path} is cut short. Copy it again, or use another backup.`);
}

function damaged(path: string): StartError {
  return new StartError(`${path} is damaged. Copy it again, or use another backup.`);
}
