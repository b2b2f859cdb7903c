/** Runs one or more statements, and returns the rows of the last. */
export async function queryPostgres<Row>(url: string, text: string): Promise<Row[]> {
  const { Client } = await import("pg");
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 15_000 });
  await client.connect();
  try {
    const results = [await client.query(text)].flat();
    return (results.at(-1)?.rows ?? []) as Row[];
  } finally {
    await client.end();
  }
}
