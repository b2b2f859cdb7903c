import type { Stored, Target } from "../../editing/target.ts";
import {
  DeleteSnippetDocument,
  SaveSnippetDocument,
  StoredSnippetDocument,
  type SnippetFieldsFragment,
} from "./generated/snippets.ts";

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
    async save(send, { patch: { text }, expectedRevision, dryRun }) {
      const input = { key, project, expectedRevision, dryRun };
      const withImpact = !!dryRun;
      if (typeof text === "string") {
        const { result } = await send(SaveSnippetDocument, { input: { ...input, text }, withImpact });
        return { ...result, stored: toStored(result.snippet) };
      }
      const { result } = await send(DeleteSnippetDocument, { input, withImpact });
      // A refused deletion doesn't say what is stored now.
      const kept = result.errors.length > 0 ? await send(StoredSnippetDocument, { key, project }) : undefined;
      return { ...result, stored: toStored(kept?.snippet) };
    },
  };
}

function toStored(own: SnippetFieldsFragment | null | undefined): Stored<OwnText> {
  return { fields: { text: own?.text ?? null }, revision: own?.revision ?? 0 };
}
