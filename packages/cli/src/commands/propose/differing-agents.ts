import type { LoadedAgent } from "@reins/agent-defs/internal";
import type { Client } from "@reins/client";
import { allPages } from "../../client/pages.ts";
import {
  AgentPathsDocument,
  CompareAgentsDocument,
  type RegisterBlueprintInput,
} from "../../generated/operations.ts";
import { needsReview } from "../../output/review-advice.ts";
import { bytesOf, MAX_INPUT_BYTES } from "../../proposals/propose-document.ts";
import { EMPTY_DOCUMENT } from "./read-files.ts";

/** A dry run lists no more changes than this. */
const MAX_AGENTS_IN_COMPARISON = 500;

export function inputOf({ definition, path }: LoadedAgent): RegisterBlueprintInput {
  return { ...definition, path };
}

/** The agents that are new, moved or edited. A proposal's files go in one request, which a whole folder may not fit. */
export async function differingAgents(client: Client, agents: LoadedAgent[]): Promise<Set<LoadedAgent>> {
  if (agents.length === 0) return new Set();
  const stored = await allPages(
    async (after) => (await client.request(AgentPathsDocument, { after })).blueprints,
  );
  const paths = new Map(stored.map(({ key, path }) => [key, path]));
  const isInPlace = ({ definition, path }: LoadedAgent): boolean => paths.get(definition.key) === path;
  return new Set([
    ...agents.filter((it) => !isInPlace(it)),
    ...(await editedAmong(client, agents.filter(isInPlace))),
  ]);
}

/** Only the server knows a file's version, so dry runs compare them. One that is too large or refused is halved. */
async function editedAmong(client: Client, agents: LoadedAgent[]): Promise<LoadedAgent[]> {
  if (agents.length === 0) return [];
  const input = { document: EMPTY_DOCUMENT, blueprints: agents.map(inputOf), dryRun: true };
  if (agents.length <= MAX_AGENTS_IN_COMPARISON && bytesOf(input) <= MAX_INPUT_BYTES) {
    const { changes, errors } = (await client.request(CompareAgentsDocument, { input })).applyConfig;
    const edited = new Set(changes.map(({ blueprintKey }) => blueprintKey));
    if (errors.every(needsReview)) return agents.filter(({ definition }) => edited.has(definition.key));
    if (errors.some(({ code }) => code === "FORBIDDEN")) return agents;
  }
  // The write itself says what is wrong with it, unless the rest of the proposal puts that right.
  if (agents.length === 1) return agents;
  const half = Math.ceil(agents.length / 2);
  return [
    ...(await editedAmong(client, agents.slice(0, half))),
    ...(await editedAmong(client, agents.slice(half))),
  ];
}
