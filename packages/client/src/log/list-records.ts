import type { Connection } from "../connection.ts";
import { ListRecordsDocument, type ListRecordsQuery } from "../generated/operations.ts";
import { openReader, type LogReader } from "./log-reader.ts";
import type { Records, RecordsOptions } from "./types.ts";

type Page = ListRecordsQuery["records"];

/** Reads the first page, which fixes the revision. An abort throws, or a part could pass for the whole. */
export async function listRecords(
  connection: Connection,
  { signal, ...filter }: RecordsOptions,
): Promise<Records> {
  const readPage = async (reader: LogReader, after: string | null): Promise<Page> =>
    (await reader.read(ListRecordsDocument, (first) => ({ ...filter, first, after }))).records;

  const opened = openReader(connection, signal);
  const firstPage = await readPage(opened.reader, null).finally(opened.release);

  return {
    revision: firstPage.revision,
    async *[Symbol.asyncIterator]() {
      const { reader, release } = openReader(connection, signal);
      try {
        for (let page = firstPage; ; page = await readPage(reader, page.pageInfo.endCursor)) {
          for (const record of page.nodes) {
            reader.signal.throwIfAborted();
            yield record;
          }
          if (!page.pageInfo.hasNextPage) return;
        }
      } finally {
        release();
      }
    },
  };
}
