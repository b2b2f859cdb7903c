import { quote, ReinsError } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import {
  badInput,
  checkKey,
  checkLength,
  longText,
  patched,
  shortText,
  type Patch,
} from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { requireAbility } from "../../core/access.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { requireProposal } from "./find-proposal.ts";
import { NOT_ENDED, type ProposalRecord } from "./record.ts";
import { proposalCounter } from "./table.ts";

interface SaveProposalInput extends GuardedInput {
  proposal?: number | null;
  project?: string | null;
  key?: string | null;
  title?: Patch<string>;
  description?: Patch<string>;
}

/** A new title or description changes no field that was reviewed, so it outdates no approval and makes no author. */
export async function saveProposal(
  changes: ChangeSet,
  input: SaveProposalInput,
): Promise<{ proposal: ProposalRecord }> {
  const projectId = await projectIdOf(changes, changes.viewer, input.project);
  const current = await findNamed(changes, input, projectId);
  checkExpectedRevision(input, current, current ? `Proposal ${current.number}` : "The proposal", {
    proposal: current,
  });
  checkLength(input.title ?? "", LIMITS.keyCharacters, "/title");
  const title = patched(shortText(input.title, "/title"), current?.title);
  if (title === null) throw badInput("/title", "is needed. Say in a few words what the proposal is for.");
  const description = patched(longText(input.description, "/description"), current?.description);
  const base = current ?? (await newProposal(changes, input, projectId));
  return { proposal: changes.put("PROPOSAL", current, { ...base, title, description }) };
}

async function findNamed(
  changes: ChangeSet,
  { proposal: number, project, key }: SaveProposalInput,
  projectId: string | null,
): Promise<ProposalRecord | null> {
  if (number != null) {
    const proposal = await requireProposal(changes, number);
    const fixed = [
      ["/project", project != null && projectId !== proposal.projectId, proposal.projectKey],
      ["/key", key != null && key !== proposal.key, proposal.key],
    ] as const;
    const [path, , value] = fixed.find(([, differs]) => differs) ?? [];
    if (!path) return proposal;
    const message = `A proposal keeps the ${path.slice(1)} that it was made with, and proposal ${number} has ${value == null ? "none" : quote(value)}. Make a new one.`;
    throw new ReinsError("BAD_USER_INPUT", message, path);
  }
  // Before the search, which would find what a limited token mustn't know of.
  if (projectId === null) requireAbility(changes.viewer, "proposeGlobally");
  if (key == null) return null;
  checkKey(key, "/key");
  return (await changes.findAll("PROPOSAL", { key, projectId, status: anyOf(NOT_ENDED) }))[0] ?? null;
}

async function newProposal(
  changes: ChangeSet,
  { project, key }: SaveProposalInput,
  projectId: string | null,
): Promise<Omit<ProposalRecord, "title" | "description">> {
  const { revision, viewer } = changes;
  const [last] = await changes.db.select().from(proposalCounter);
  const number = (last?.number ?? 0) + 1;
  changes.onSave.push((tx) =>
    tx
      .insert(proposalCounter)
      .values({ number })
      .onConflictDoUpdate({ target: proposalCounter.single, set: { number } }),
  );
  return {
    ...{ id: String(number), revision, number, key: key ?? null, projectId, projectKey: project ?? null },
    status: "OPEN",
    authors: [{ actorId: viewer.actorId, name: viewer.name }],
    ...{ reviews: [], trial: null, createdIn: revision, editedIn: revision, changeCount: 0 },
    ...{ releasedIn: null, forced: false },
  };
}
