import DataLoader from "dataloader";
import { and, eq, isNull, not, or, sql, type SQL } from "drizzle-orm";
import { ID_SEPARATOR, snippetId } from "../../core/ids.ts";
import type { Page, PageArgs } from "../../core/page.ts";
import { furthestFirst, type Place } from "../../core/place.ts";
import type { SnippetRecord } from "../../core/records.ts";
import { matchesSearch } from "../../database/reading/search.ts";
import { tablePage } from "../../database/reading/table-page.ts";
import type { Context } from "../../graphql/context.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { includersByKey, type Includer, type Within } from "./includers.ts";
import { snippets } from "./table.ts";

export async function getSnippet(
  { store, viewer }: Context,
  { key, project }: { key: string; project?: string | null },
): Promise<SnippetRecord | null> {
  return store.records.find("SNIPPET", snippetId(await projectIdOf(store.records, viewer, project), key));
}

export async function isOverridable({ store }: Context, snippet: SnippetRecord): Promise<boolean> {
  const global =
    snippet.projectId === null ? snippet : await store.records.find("SNIPPET", snippetId(null, snippet.key));
  return global?.overridable ?? false;
}

/** Selects from the text with the same key in a project, or from the global one. */
function fromNamesake(selection: SQL, projectId: string | null): SQL {
  return sql`(
    select ${selection} from ${snippets} namesake
    where namesake.id = (${(projectId ?? "") + ID_SEPARATOR}::text || snippets.key) collate "C")`;
}

/** For each key, the text that is in force in the project, or without one the global text. */
export async function listSnippets(
  { store, viewer }: Context,
  filter: PageArgs & { project?: string | null; search?: string | null; overridable?: boolean | null },
): Promise<Page<SnippetRecord>> {
  const projectId = await projectIdOf(store.records, viewer, filter.project);
  const isGlobal = isNull(snippets.projectId);
  const overridable = fromNamesake(sql`namesake.overridable`, null);
  const readable = viewer.hidePrompts
    ? sql`case when ${not(isGlobal)} then ${snippets.text} end`
    : snippets.text;
  const where = and(
    projectId === null
      ? isGlobal
      : or(
          and(eq(snippets.projectId, projectId), overridable),
          and(isGlobal, or(not(snippets.overridable), isNull(fromNamesake(sql`1`, projectId)))),
        ),
    filter.overridable == null ? undefined : eq(overridable, filter.overridable),
    matchesSearch(filter.search, [snippets.key, readable]),
  );
  return tablePage(store.db, snippets, "key", where, filter);
}

const loaders = new WeakMap<Context, DataLoader<string, Includer[]>>();

/** The snippets of one answer share their search. */
function includersOf(context: Context, key: string): Promise<Includer[]> {
  const { store, viewer } = context;
  const within: Within = viewer.projects ? [null, ...viewer.projects.map(({ id }) => id)] : undefined;
  const loader =
    loaders.get(context) ??
    new DataLoader<string, Includer[]>(
      async (keys) => {
        const found = await includersByKey(store.records, keys, within);
        return keys.map((each) => found.get(each) ?? []);
      },
      { cache: false },
    );
  loaders.set(context, loader);
  return loader.load(key);
}

/** The texts that the caller may know of, and that include the snippet. For a project's text, those that reach it. */
export async function usedBy(context: Context, { key, projectId }: SnippetRecord): Promise<Place[]> {
  const found = (await includersOf(context, key)).filter(
    (it) => projectId === null || it.projectId === null || it.projectId === projectId,
  );
  const keys = await projectKeys(
    context.store.records,
    [],
    found.map((it) => it.projectId),
  );
  // By their JSON, as two versions of one blueprint mostly include the same.
  const places = new Map(
    found.map(({ projectId, text, holder, definition, ...rest }) => {
      const place = { projectKey: keys.get(projectId ?? "") ?? null, ...rest };
      return [JSON.stringify(place), place];
    }),
  );
  return [...places]
    .sort(([a, one], [b, other]) => furthestFirst(one, other) || (a < b ? -1 : 1))
    .map(([, place]) => place);
}
