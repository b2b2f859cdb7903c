import { Snippets, type ExpansionFault } from "../../core/cascade/snippets.ts";
import type { SnippetLayers } from "../../core/cascade/types.ts";
import { ReinsError } from "../../core/errors.ts";
import { snippetId } from "../../core/ids.ts";
import type { RecordReader } from "../../log/record-reader.ts";

// How the rules of a write try out an expansion.

/** The snippets that some texts name, however indirectly, as a project has them. */
export async function loadSnippets(
  records: RecordReader,
  projectId: string | null,
  texts: string[],
): Promise<Snippets> {
  const loaded = new Map<string, SnippetLayers | null>();
  const snippets = new Snippets((key) => loaded.get(key) ?? null);
  for (;;) {
    const missing = [...snippets.keysIn(texts)].filter((key) => !loaded.has(key));
    if (missing.length === 0) return snippets;
    await Promise.all(
      missing.map(async (key) => {
        const [global, own] = await Promise.all([
          records.find("SNIPPET", snippetId(null, key)),
          projectId === null ? null : records.find("SNIPPET", snippetId(projectId, key)),
        ]);
        loaded.set(key, global && { global, own });
      }),
    );
  }
}

export function refusalOf({ reason, message }: ExpansionFault, path: string | null, lead = ""): ReinsError {
  return new ReinsError(reason === "CIRCLE" ? "BAD_USER_INPUT" : "LIMIT_EXCEEDED", lead + message, path);
}
