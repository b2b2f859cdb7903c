import { readLaunchRules } from "@reins/agent-defs/internal";
import { contentHash } from "@reins/prompt/hash";
import { sql } from "drizzle-orm";
import { pastLayers } from "../../configs/from-log.ts";
import type { Scope } from "../../configs/layers.ts";
import { promptFields, type PromptFields } from "../../core/cascade/prompt.ts";
import { resolve, templateHashOf } from "../../core/cascade/resolve.ts";
import type { CascadeRequest, ConfigMessage, EffectiveConfig, PromptPart } from "../../core/cascade/types.ts";
import { isEmpty } from "../../core/values.ts";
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

/** The fields that a snapshot of 0.1.0 lacks. */
type SinceFirstRelease = "templateHash" | "fallbackModels" | "parameters" | "outputSchema" | "variables";

/** Stored for good, so a field may be added and none may change. Without the revision, runs can share one. */
export interface RunSnapshot {
  config: Omit<EffectiveConfig, "revision" | "projectId" | keyof PromptFields | SinceFirstRelease> &
    Partial<Pick<EffectiveConfig, SinceFirstRelease>>;
  /** Each text is stored apart, as most runs that differ in something still share their blueprint's prompt. */
  promptParts: (Omit<PromptPart, "text"> & { textHash: string })[];
  messages?: (Omit<ConfigMessage, "content"> & { textHash: string })[];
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
export async function keepSnapshot(
  changes: ChangeSet,
  resolved: EffectiveConfig,
  { list, blueprint, profile, variables = null }: RunChoices & { variables?: Variables },
): Promise<string> {
  const { revision, projectId, basePrompt, instructions, systemPrompt, promptParts, messages, ...config } =
    resolved;
  return keep(changes, {
    config: { ...config, templateHash: await templateHashOf(resolved) },
    promptParts: promptParts.map(({ text, ...rest }) => ({ textHash: keep(changes, { text }), ...rest })),
    messages: messages.map(({ content, ...rest }) => ({
      textHash: keep(changes, { text: content }),
      ...rest,
    })),
    variables,
    choices: { list, blueprint, profile },
  });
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
  const {
    config,
    promptParts,
    messages = [],
  } = unmask(row?.content as RunSnapshot, sealed, openIfPossible(keyring));
  // A worker mustn't take masks for its settings. Opening this placeholder fails, and says which key to add.
  const unreadable = sealed.find(({ keyId }) => !keyring.keyIds.includes(keyId));
  const valuesToOpen = unreadable ? { unreadable: { $secret: unreadable.id } } : config.values;
  const textAt = async (hash: string): Promise<string> => (await read<{ text: string }>(context, hash)).text;
  const [parts, turns, definition] = await Promise.all([
    Promise.all(
      promptParts.map(async ({ textHash, ...rest }) => ({ ...rest, text: await textAt(textHash) })),
    ),
    Promise.all(
      messages.map(async ({ textHash, ...rest }) => ({ ...rest, content: await textAt(textHash) })),
    ),
    config.agent && !config.variables ? store.records.definition(config.agent.blueprintVersion) : null,
  ]);
  const unstored = {
    ...readLaunchRules(null),
    ...{ fallbackModels: [], parameters: {}, outputSchema: null, variables: definition?.variables ?? [] },
    templateHash: () => pastTemplateHash(context, run, config.agent?.blueprintVersion),
  };
  return maskConfig(store, {
    ...context.budget.buildConfig(() => ({
      ...unstored,
      ...config,
      ...promptFields({ parts, messages: turns }),
    })),
    valuesToOpen: run.status === "RUNNING" ? valuesToOpen : null,
    revision: run.startRevision - 1,
    projectId: run.projectId,
  });
}

/** Resolves the run's request again as things stood then, without its variables. */
async function pastTemplateHash(
  context: Context,
  run: RunRecord,
  blueprintVersion?: string,
): Promise<string> {
  const { store, viewer, keyring, budget } = context;
  const { variables, ...asked } = await runRequest(context, run);
  if (isEmpty(variables ?? {})) return run.configHash;
  const request = { ...asked, blueprintVersion };
  const layers = await pastLayers(store, viewer, request, run.startRevision - 1, keyring);
  return budget.buildConfig(() => resolve(layers, request)).hash;
}
