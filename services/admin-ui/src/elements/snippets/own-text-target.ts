import type { Stored, Target } from "../../editing/target.ts";
import { SaveSnippetDocument, type SnippetFieldsFragment } from "./generated/snippets.ts";

export interface OwnText {
  /** Null while the project inherits. */
  text: string | null;
}

/** A project's own text for a snippet. Saving null deletes it. */
export function ownTextTarget(
  project: string,
  key: string,
  own: SnippetFieldsFragment | null,
): Target<OwnText> {
  return {
    subject: { kind: "snippet", project, snippet: key },
    stored: toStored(own),
    async save(send, { patch: { text }, expectedRevision, dryRun, proposal }) {
      const input = { key, project, text, expectedRevision, dryRun, proposal };
      const { result } = await send(SaveSnippetDocument, { input, withImpact: !!dryRun });
      return { ...result, stored: toStored(result.snippet) };
    },
  };
}

function toStored(own: SnippetFieldsFragment | null): Stored<OwnText> {
  return { fields: { text: own?.text ?? null }, revision: own?.revision ?? 0 };
}
