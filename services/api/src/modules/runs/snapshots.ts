import { readLaunchRules } from "@reins/agent-defs/internal";
import { contentHash } from "@reins/prompt/hash";
import { sql } from "drizzle-orm";
import { pastLayers } from "../../configs/from-log.ts";
import type { ConfigRequest } from "../../configs/served.ts";
import { promptFields, type PromptFields } from "../../core/cascade/prompt.ts";
import { filledConfig, resolve } from "../../core/cascade/resolve.ts";
import type { ConfigMessage, EffectiveConfig, PromptPart } from "../../core/cascade/types.ts";
import { ReinsError } from "../../core/errors.ts";
import { isEmpty } from "../../core/values.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { openIfPossible, sealedWith, unmask } from "../../log/sealed.ts";
import { rowBytes } from "../quotas/sizes.ts";
import { maskConfig } from "../secrets/secrets-in-the-past.ts";
import type { RunRecord } from "./record.ts";
import { runSnapshots, runVariables } from "./table.ts";

type Variables = Record<string, unknown> | null;

/** The answer to a start brings along the variables that it was told not to store. */
export type ShownRun = RunRecord & { unstoredVariables?: Variables };

/** What the request named, and didn't leave to the stored layers. */
type RunChoices = Partial<Record<"list" | "blueprint" | "profile", string | null>>;

/** The fields that a snapshot of 0.1.0 lacks. */
type SinceFirstRelease = "templateHash" | "fallbackModels" | "parameters" | "outputSchema" | "variables";

/**
 * Stored for good, so a field may be added and none may change. Without the revision and the variables, runs can
 * share one.
 */
export interface RunSnapshot {
  config: Omit<EffectiveConfig, "revision" | "projectId" | keyof PromptFields | SinceFirstRelease> &
    Partial<Pick<EffectiveConfig, SinceFirstRelease>>;
  /** Each text is stored apart, as most runs that differ in something still share their blueprint's prompt. */
  promptParts: (Omit<PromptPart, "text"> & { textHash: string })[];
  messages?: (Omit<ConfigMessage, "content"> & { textHash: string })[];
  /** Only in an older snapshot, whose texts are filled with them. */
  variables?: Variables;
  choices: RunChoices;
}

type SnapshotRow = typeof runSnapshots.$inferSelect;

const findSnapshot = batched(
  (db, hashes: string[]) =>
    db
      .select({ hash: runSnapshots.hash, content: runSnapshots.content, sealed: sealedWith(sql`sealed`) })
      .from(runSnapshots)
      .where(isAnyOf(runSnapshots.hash, hashes)),
  (row) => row.hash,
);

const findVariables = batched(
  (db, ids: string[]) => db.select().from(runVariables).where(isAnyOf(runVariables.runId, ids)),
  (row) => row.runId,
);

/** The rows that store a configuration without variables: the snapshot, and then its texts. */
export function snapshotOf(
  template: EffectiveConfig,
  { list, blueprint, profile }: RunChoices,
): [SnapshotRow, ...SnapshotRow[]] {
  const { revision, projectId, basePrompt, instructions, systemPrompt, promptParts, messages, ...config } =
    template;
  const texts: SnapshotRow[] = [];
  function keepText(text: string): string {
    const hash = contentHash({ text });
    texts.push({ hash, content: { text }, sealed: null, texts: null });
    return hash;
  }
  const content: RunSnapshot = {
    config: { ...config, problems: config.problems.filter(({ code }) => code !== "MISSING_VARIABLE") },
    promptParts: promptParts.map(({ text, ...rest }) => ({ textHash: keepText(text), ...rest })),
    messages: messages.map(({ content, ...rest }) => ({ textHash: keepText(content), ...rest })),
    choices: { list, blueprint, profile },
  };
  return [
    { hash: contentHash(content), content, sealed: null, texts: texts.map(({ hash }) => hash) },
    ...texts,
  ];
}

/** Returns the snapshot's hash. */
export function keepSnapshot(changes: ChangeSet, rows: ReturnType<typeof snapshotOf>): string {
  // A batch's runs mostly share their texts.
  const kept = new Set(
    (changes.content.get(runSnapshots) as SnapshotRow[] | undefined)?.map(({ hash }) => hash),
  );
  for (const row of rows) if (!kept.has(row.hash)) changes.keep(runSnapshots, row);
  return rows[0].hash;
}

export function keepVariables(changes: ChangeSet, run: RunRecord, variables: Variables): void {
  if (variables === null) return;
  const row = { runId: run.id, variables };
  changes.keep(runVariables, row);
  changes.addUnloggedBytes(run.projectId, rowBytes(row));
}

async function readRow(
  { store }: Context,
  hash: string,
): Promise<NonNullable<Awaited<ReturnType<typeof findSnapshot>>>> {
  const row = await findSnapshot(store.db, hash);
  if (!row) throw new ReinsError("NOT_FOUND", "This run has just been erased, or has passed its retention.");
  return row;
}

async function readSnapshot(context: Context, run: RunRecord): Promise<RunSnapshot> {
  return (await readRow(context, run.snapshot)).content as RunSnapshot;
}

export async function storedVariables(context: Context, run: RunRecord): Promise<Variables> {
  const [own, snapshot] = await Promise.all([
    findVariables(context.store.db, run.id),
    readSnapshot(context, run),
  ]);
  return own?.variables ?? snapshot.variables ?? null;
}

/** What to ask for today, to get what the run would get. */
export async function runRequest(context: Context, run: ShownRun): Promise<ConfigRequest> {
  const [{ choices }, variables] = await Promise.all([
    readSnapshot(context, run),
    run.unstoredVariables ?? storedVariables(context, run),
  ]);
  return { project: run.projectKey, task: run.taskKey, subject: run.subject, ...choices, variables };
}

export async function runConfig(context: Context, run: ShownRun): Promise<EffectiveConfig> {
  const { keyring, store } = context;
  const row = await readRow(context, run.snapshot);
  const sealed = row.sealed ?? [];
  const {
    config,
    promptParts,
    messages = [],
  } = unmask(row.content as RunSnapshot, sealed, openIfPossible(keyring));
  // A worker mustn't take masks for its settings. Opening this placeholder fails, and says which key to add.
  const unreadable = sealed.find(({ keyId }) => !keyring.keyIds.includes(keyId));
  const valuesToOpen = unreadable ? { unreadable: { $secret: unreadable.id } } : config.values;
  const textAt = async (hash: string): Promise<string> =>
    ((await readRow(context, hash)).content as { text: string }).text;
  const isFilledLater = run.configHash !== config.hash;
  const [parts, turns, definition, own] = await Promise.all([
    Promise.all(
      promptParts.map(async ({ textHash, ...rest }) => ({ ...rest, text: await textAt(textHash) })),
    ),
    Promise.all(
      messages.map(async ({ textHash, ...rest }) => ({ ...rest, content: await textAt(textHash) })),
    ),
    config.agent && !config.variables ? store.records.definition(config.agent.blueprintVersion) : null,
    isFilledLater ? findVariables(store.db, run.id) : null,
  ]);
  const unstored = {
    ...readLaunchRules(null),
    ...{ fallbackModels: [], parameters: {}, outputSchema: null, variables: definition?.variables ?? [] },
    templateHash: () => pastTemplateHash(context, run, config.agent?.blueprintVersion),
    revision: run.configRevision,
    projectId: run.projectId,
  };
  const filled = context.budget.buildConfig(() =>
    filledConfig(
      { ...unstored, ...config, ...promptFields({ parts, messages: turns }) },
      run.unstoredVariables ?? own?.variables,
    ),
  );
  return maskConfig(store, {
    ...filled,
    // The stored one, as settings may have been masked since.
    hash: run.unstoredVariables ? filled.hash : run.configHash,
    valuesToOpen: run.status === "RUNNING" ? valuesToOpen : null,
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
  const layers = await pastLayers(store, viewer, request, run.configRevision, keyring);
  return budget.buildConfig(() => resolve(layers, request)).hash;
}
