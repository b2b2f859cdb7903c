import { z } from "zod";

// A backup is gzipped lines of JSON: the header; for each table a heading and then its rows; and the ending.
// A row is an array of its values in PostgreSQL's own text, which it reads back exactly.

export const FORMAT = "reins-backup";
export const FORMAT_VERSION = 1;

/** What every version of the format starts with. */
export const Signature = z.object({ format: z.literal(FORMAT), version: z.int(), release: z.string() });

export const Header = Signature.extend({
  /** The last migration that the tables had, by its time in the journal. */
  migration: z.int(),
  takenAt: z.iso.datetime(),
  revision: z.int(),
  /** The keys that its secrets are encrypted with, and for a generated one where it was kept. */
  keys: z.array(z.object({ id: z.string(), secrets: z.int(), file: z.string().nullable() })),
});
export type Header = z.infer<typeof Header>;

export const Heading = z.object({ table: z.string(), columns: z.array(z.string()) });
export type Heading = z.infer<typeof Heading>;

export const Ending = z.object({ totalRows: z.int() });

/** Some rows of one table, each as its line. */
export interface Batch extends Heading {
  rows: string[];
}
