/** A row's header and its entries in indexes, roughly. */
export const ROW_OVERHEAD = 100;

/** What a row counts for. It goes by the row's JSON, so it is the same on every database, whatever that compresses. */
export function rowBytes(row: object | null): number {
  return row === null ? 0 : ROW_OVERHEAD + jsonBytes(row);
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
