/** Tries each source of a program in turn. If none works, the error says what was wrong with each. */
export async function firstThatWorks<T>(
  program: string,
  sources: Record<string, () => Promise<T>>,
): Promise<T> {
  const failures: string[] = [];
  for (const [source, attempt] of Object.entries(sources)) {
    try {
      return await attempt();
    } catch (error) {
      failures.push(`  ${source}: ${describe(error)}`);
    }
  }
  throw new Error([`${program} is not available.`, ...failures].join("\n"));
}

function describe(error: unknown): string {
  // Connecting to a name with several addresses fails with an AggregateError that has no message.
  if (error instanceof AggregateError) return error.errors.map(describe).join("; ");
  return error instanceof Error ? error.message.trim() : String(error);
}
