import { includedKeys } from "@reins/prompt/includes";
import { and, gt, inArray, isNotNull, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { literal } from "../../configs/read-parts.ts";
import { kindOfProfile } from "../../core/cascade/stack.ts";
import type { Definition } from "../../core/definition.ts";
import type { Place } from "../../core/place.ts";
import type { LayerRecord, SnippetRecord, Stored } from "../../core/records.ts";
import { mayInclude } from "../../database/columns.ts";
import { anyOf, Condition } from "../../log/filter.ts";
import type { RecordScope } from "../../log/kind.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { definitions } from "../../log/table.ts";
import { blueprints, heartbeats } from "../blueprints/table.ts";
import { profiles } from "../profiles/table.ts";

/** A text that includes a snippet, and where it is. */
export interface Includer extends Omit<Place, "projectKey"> {
  projectId: string | null;
  text: string;
  /** What holds the text. For a blueprint's, its key and the commit that first stored that version. */
  holder: Stored;
  /** Set for a blueprint's texts. */
  definition?: Definition;
}

/** The projects to look in, with null for what is global. Undefined looks in all. */
export type Within = (string | null)[] | undefined;

/** One fixed pattern finds the keys, since a pattern that listed thousands would exhaust the database's memory. */
function includesOneOf(text: SQLWrapper, keys: SQLWrapper): SQL {
  const pattern = literal("[{][{] *> *([^ {}]+) *[}][}]");
  return sql`exists (select from regexp_matches(${text}, ${pattern}, 'g') found where found[1] = any(${keys}::text[]))`;
}

function includesAny(text: string | null, keys: Set<string>): boolean {
  return text !== null && [...includedKeys(text)].some((key) => keys.has(key));
}

export function includingSnippet(keys: Set<string>): Condition {
  return new Condition(
    "includes",
    [...keys],
    (column, sent) => and(mayInclude(column), includesOneOf(column, sent)),
    (text) => includesAny(text as string | null, keys),
  );
}

function snippetsIncluding(
  records: RecordReader,
  keys: Set<string>,
  within: Within,
): Promise<SnippetRecord[]> {
  return records.findAll("SNIPPET", { projectId: within && anyOf(within), text: includingSnippet(keys) });
}

/** These keys, and those of all the snippets that include one of them, however indirectly. */
export async function withIncluding(
  records: RecordReader,
  keys: Iterable<string>,
  within: Within,
): Promise<Set<string>> {
  const all = new Set(keys);
  for (let newest = new Set(all); newest.size > 0;) {
    const found = await snippetsIncluding(records, newest, within);
    newest = new Set(found.map(({ key }) => key).filter((key) => !all.has(key)));
    for (const key of newest) all.add(key);
  }
  return all;
}

/** Every text that itself includes one of the snippets. */
export async function findIncluders(
  records: RecordReader,
  keys: Set<string>,
  within: Within,
): Promise<Includer[]> {
  const inLayers = { projectId: within && anyOf(within), instructions: includingSnippet(keys) };
  const [inSnippets, inOverrides, inProfiles, inBlueprints] = await Promise.all([
    snippetsIncluding(records, keys, within),
    records.findAll("OVERRIDE", inLayers),
    records.findAll("PROFILE", inLayers),
    versionsInUse(records, keys),
  ]);
  return [
    ...inSnippets.map((holder): Includer => {
      const { projectId, key: snippetKey, text } = holder;
      return {
        layer: projectId === null ? "GLOBAL" : "PROJECT",
        projectId,
        snippetKey,
        path: "/text",
        text,
        holder,
      };
    }),
    ...[...inOverrides, ...inProfiles].map(inInstructions),
    ...inBlueprints.flatMap(({ definition, revision }) =>
      textsWithPaths(definition)
        .filter(({ text }) => includesAny(text, keys))
        .map((it): Includer => {
          const holder = { id: definition.key, revision };
          return {
            ...it,
            layer: "BLUEPRINT",
            projectId: null,
            blueprintKey: definition.key,
            holder,
            definition,
          };
        }),
    ),
  ];
}

/** The same, sorted to each snippet that they include. */
export async function includersByKey(
  records: RecordReader,
  keys: readonly string[],
  within: Within,
): Promise<Map<string, Includer[]>> {
  const byKey = new Map(keys.map((key): [string, Includer[]] => [key, []]));
  for (const includer of await findIncluders(records, new Set(keys), within))
    for (const key of includedKeys(includer.text)) byKey.get(key)?.push(includer);
  return byKey;
}

function inInstructions(holder: LayerRecord): Includer {
  const place =
    "scope" in holder
      ? { layer: holder.scope, listKey: holder.listKey, taskKey: holder.taskKey }
      : { layer: kindOfProfile(holder), blueprintKey: holder.blueprintKey, profileKey: holder.key };
  return {
    ...place,
    projectId: holder.projectId,
    path: "/instructions",
    text: holder.instructions ?? "",
    holder,
  };
}

export function textsWithPaths({ prompt, messages }: Definition): { path: string; text: string }[] {
  return [
    { path: "/prompt", text: prompt ?? "" },
    ...(messages ?? []).map(({ content }, index) => ({ path: `/messages/${index}`, text: content })),
  ];
}

/** Of the versions that are current, pinned or run by a worker, those that may include one of the snippets. */
async function versionsInUse(
  records: RecordReader,
  keys: Set<string>,
): Promise<{ definition: Definition; revision: number }[]> {
  const { db } = records;
  const { version, revision, prompt, messages } = definitions;
  const sent = sql.param([...keys]);
  const inUse = db
    .select({ version: blueprints.version })
    .from(blueprints)
    .union(
      db
        .select({ version: sql<string>`${profiles.blueprintVersion}` })
        .from(profiles)
        .where(isNotNull(profiles.blueprintVersion)),
    )
    .union(
      db
        .select({ version: heartbeats.version })
        .from(heartbeats)
        .where(gt(heartbeats.aliveUntil, sql`now()`)),
    );
  const found = await db
    .select({ version, revision })
    .from(definitions)
    .where(
      and(
        inArray(version, inUse),
        or(includesOneOf(prompt, sent), includesOneOf(sql`${messages}::text`, sent)),
      ),
    );
  const stored = await records.definitions(found.map((row) => row.version));
  return found.flatMap((row) => {
    const definition = stored.get(row.version);
    return definition ? { definition, revision: row.revision } : [];
  });
}

/** Each agent whose blueprint or profiles include a changed snippet, in the project where that counts. */
export async function agentsIncluding(
  changed: SnippetRecord[],
  records: RecordReader,
): Promise<Partial<RecordScope>[]> {
  const projectIds = [...new Set(changed.map(({ projectId }) => projectId))];
  const within = projectIds.includes(null) ? undefined : [null, ...projectIds];
  const keys = await withIncluding(
    records,
    changed.map(({ key }) => key),
    within,
  );
  return (await findIncluders(records, keys, within)).flatMap(({ projectId, blueprintKey }) =>
    blueprintKey == null
      ? []
      : (projectId === null ? projectIds : [projectId]).map((projectId) => ({ projectId, blueprintKey })),
  );
}
