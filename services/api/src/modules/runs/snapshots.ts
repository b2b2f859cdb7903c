import { readLaunchRules } from "@reins/agent-defs/internal";
import { contentHash } from "@reins/prompt/hash";
import type { Scope } from "../../configs/layers.ts";
import { promptFields, type PromptFields } from "../../core/cascade/prompt.ts";
import type { CascadeRequest, EffectiveConfig, Layer } from "../../core/cascade/types.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { maskConfig } from "../secrets/secrets-in-the-past.ts";
import type { RunRecord } from "./record.ts";
import { runSnapshots } from "./table.ts";

type Variables = Record<string, unknown> | null;

/** What the request named, and didn't leave to the stored layers. */
type RunChoices = Partial<Record<"list" | "blueprint" | "profile", string | null>>;

/** Stored for good, so a field may be added and none may change. Without the revision, runs can share one. */
interface RunSnapshot {
  config: Omit<EffectiveConfig, "revision" | "projectId" | keyof PromptFields>;
  /** Each text is stored apart, as most runs that differ in something still share their blueprint's prompt. */
  promptParts: { textHash: string; layer: Layer }[];
  variables: Variables;
  choices: RunChoices;
}

const findSnapshot = batched(
  (db, hashes: string[]) => db.select().from(runSnapshots).where(isAnyOf(runSnapshots.hash, hashes)),
  (row) => row.hash,
);

function keep(changes: ChangeSet, content: RunSnapshot | { text: string }): string {
  const hash = contentHash(content);
  changes.keep(runSnapshots, { hash, content });
  return hash;
}

async function read<Content>({ store }: Context, hash: string): Promise<Content> {
  return (await findSnapshot(store.db, hash))?.content as Content;
}

/** Returns the snapshot's hash. */
export function keepSnapshot(
  changes: ChangeSet,
  resolved: EffectiveConfig,
  { list, blueprint, profile, variables = null }: RunChoices & { variables?: Variables },
): string {
  const { revision, projectId, basePrompt, instructions, systemPrompt, promptParts, ...config } = resolved;
  const parts = promptParts.map(({ text, layer }) => ({ textHash: keep(changes, { text }), layer }));
  return keep(changes, { config, promptParts: parts, variables, choices: { list, blueprint, profile } });
}

export async function runVariables(context: Context, run: RunRecord): Promise<Variables> {
  return (await read<RunSnapshot>(context, run.snapshot)).variables;
}

/** What to ask for today, to get what the run would get. */
export async function runRequest(context: Context, run: RunRecord): Promise<Scope & CascadeRequest> {
  const { choices, variables } = await read<RunSnapshot>(context, run.snapshot);
  return { project: run.projectKey, task: run.taskKey, ...choices, variables };
}

export async function runConfig(context: Context, run: RunRecord): Promise<EffectiveConfig> {
  const { config, promptParts } = await read<RunSnapshot>(context, run.snapshot);
  const parts = await Promise.all(
    promptParts.map(async ({ textHash, layer }) => ({
      ...(await read<{ text: string }>(context, textHash)),
      layer,
    })),
  );
  return maskConfig(context.store, {
    ...context.budget.buildConfig(() => ({ ...readLaunchRules(null), ...config, ...promptFields(parts) })),
    valuesToOpen: run.status === "RUNNING" ? config.values : null,
    revision: run.startRevision - 1,
    projectId: run.projectId,
  });
}
