import { readLaunchRules } from "@reins/agent-defs/internal";
import { contentHash } from "@reins/prompt/hash";
import { sql } from "drizzle-orm";
import type { Scope } from "../../configs/layers.ts";
import { promptFields, type PromptFields } from "../../core/cascade/prompt.ts";
import type { CascadeRequest, EffectiveConfig, Layer } from "../../core/cascade/types.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { openIfPossible, sealedWith, unmask } from "../../log/sealed.ts";
import { maskConfig } from "../secrets/secrets-in-the-past.ts";
import type { RunRecord } from "./record.ts";
import { runSnapshots } from "./table.ts";

type Variables = Record<string, unknown> | null;

/** What the request named, and didn't leave to the stored layers. */
type RunChoices = Partial<Record<"list" | "blueprint" | "profile", string | null>>;

/** Stored for good, so a field may be added and none may change. Without the revision, runs can share one. */
export interface RunSnapshot {
  config: Omit<EffectiveConfig, "revision" | "projectId" | keyof PromptFields>;
  /** Each text is stored apart, as most runs that differ in something still share their blueprint's prompt. */
  promptParts: { textHash: string; layer: Layer }[];
  variables: Variables;
  choices: RunChoices;
}

const findSnapshot = batched(
  (db, hashes: string[]) =>
    db
      .select({ hash: runSnapshots.hash, content: runSnapshots.content, sealed: sealedWith(sql`sealed`) })
      .from(runSnapshots)
      .where(isAnyOf(runSnapshots.hash, hashes)),
  (row) => row.hash,
);

function keep(changes: ChangeSet, content: RunSnapshot | { text: string }): string {
  const hash = contentHash(content);
  changes.keep(runSnapshots, { hash, content, sealed: null });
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
  const { keyring, store } = context;
  const row = await findSnapshot(store.db, run.snapshot);
  const sealed = row?.sealed ?? [];
  const { config, promptParts } = unmask(row?.content as RunSnapshot, sealed, openIfPossible(keyring));
  // A worker mustn't take masks for its settings. Opening this placeholder fails, and says which key to add.
  const unreadable = sealed.find(({ keyId }) => !keyring.keyIds.includes(keyId));
  const valuesToOpen = unreadable ? { unreadable: { $secret: unreadable.id } } : config.values;
  const parts = await Promise.all(
    promptParts.map(async ({ textHash, layer }) => ({
      ...(await read<{ text: string }>(context, textHash)),
      layer,
    })),
  );
  return maskConfig(store, {
    ...context.budget.buildConfig(() => ({ ...readLaunchRules(null), ...config, ...promptFields(parts) })),
    valuesToOpen: run.status === "RUNNING" ? valuesToOpen : null,
    revision: run.startRevision - 1,
    projectId: run.projectId,
  });
}
