import type { Change, Resource } from "../../client/resource.ts";
import type { Stored, Target } from "../../editing/target.ts";
import {
  SaveSnippetDocument,
  type SnippetFieldsFragment,
} from "../../elements/snippets/generated/snippets.ts";
import { outlookOf, type Outlook } from "../../proposing/proposable.ts";
import type { PageRequest } from "../../ui/pager.ts";
import type { Impact } from "../parts/impact-section.ts";
import { acceptedDryRun } from "../parts/write.ts";
import {
  PreviewSnippetDeletionDocument,
  SnippetRowsDocument,
  SnippetUsageDocument,
  StoredSnippetDocument,
  type SnippetRowsQuery,
  type SnippetUsageQuery,
} from "./generated/snippets.ts";

export type SnippetRow = SnippetRowsQuery["snippets"]["nodes"][number];
export type SnippetUsage = NonNullable<SnippetUsageQuery["snippet"]>;

export interface SnippetFields {
  /** Null where the token may not read it. */
  text: string | null;
  overridable: boolean;
}

const isGlobalSnippet = ({ kind, projectKey }: Change): boolean => kind === "SNIPPET" && !projectKey;

/** Counting reads every text, so the stream of edits to tasks is caught up with now and then. */
const followsUsage = {
  affectedBy: ({ taskKey }: Change): boolean => !taskKey,
  refreshEveryMs: 30_000,
};

export function snippetRows(page: PageRequest): Resource<SnippetRowsQuery["snippets"]> {
  return {
    key: ["consoleSnippets"],
    page,
    load: async (send) => (await send(SnippetRowsDocument, page)).snippets,
    ...followsUsage,
  };
}

export function usageOf(key: string): Resource<SnippetUsage> {
  return {
    key: ["consoleSnippetUsage", key],
    load: async (send) =>
      (await send(SnippetUsageDocument, { key })).snippet ?? { usedByCount: 0, usedBy: [] },
    ...followsUsage,
  };
}

/** False where there is none. */
export function storedSnippet(key: string): Resource<SnippetFieldsFragment | false> {
  return {
    key: ["consoleSnippet", key],
    load: async (send) => (await send(StoredSnippetDocument, { key })).snippet ?? false,
    affectedBy: isGlobalSnippet,
  };
}

/** A global snippet, which the first save creates if there is none. */
export function snippetTarget(key: string): Resource<Target<SnippetFields>> {
  return {
    key: ["consoleSnippetTarget", key],
    load: async (read) => ({
      subject: { kind: "snippet", snippet: key },
      stored: toStored((await read(StoredSnippetDocument, { key })).snippet),
      async save(send, { patch, expectedRevision, dryRun, proposal }) {
        const input = { key, ...patch, expectedRevision, dryRun, proposal };
        const { result } = await send(SaveSnippetDocument, { input, withImpact: !!dryRun });
        return { ...result, stored: toStored(result.snippet) };
      },
    }),
    affectedBy: isGlobalSnippet,
  };
}

function toStored(snippet: SnippetFieldsFragment | null): Stored<SnippetFields> {
  const { text = "", overridable = false, revision = 0 } = snippet ?? {};
  return { fields: { text, overridable }, revision };
}

/** Dry runs of a deletion. It needs force while a text includes the snippet, or a project has its own. */
export function deletionPreview(key: string): Resource<{ needsForce: boolean; impact: Impact } & Outlook> {
  return {
    key: ["consoleSnippetDeletion", key],
    async load(send) {
      const { plain, forced } = await send(PreviewSnippetDeletionDocument, { key });
      const needsForce = plain.errors.some(({ code }) => code === "IN_USE");
      return { needsForce, impact: acceptedDryRun(forced).impact, ...outlookOf(forced) };
    },
    affectedBy: () => true,
    alsoFollows: ["REVIEW_RULE"],
  };
}
