import { includedKeys, includeOf } from "@reins/prompt/includes";
import { layerLabel } from "../../core/cascade/describe-layer.ts";
import { textsOf } from "../../core/definition.ts";
import { quote } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { LayerRecord, SnippetRecord } from "../../core/records.ts";
import { mayInclude } from "../../database/columns.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { Condition } from "../../log/filter.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { loadSnippets, refusalOf } from "./expansion.ts";
import { findIncluders, withIncluding, type Includer } from "./includers.ts";

/** Texts that are sent together, and how a message names them. */
type Request = [name: string, texts: string[]];

/**
 * Changed snippets mustn't break the snippets, blueprints and global instructions that include them. A project's
 * instructions aren't tried: there can be any number, and one customer's mustn't stop a global change.
 */
export async function checkIncluders(changes: ChangeSet): Promise<void> {
  // A deleted global text can only shorten others.
  const changed = ofKind(changes.requested, "SNIPPET").filter(
    ({ before, after }) => after ?? before?.projectId,
  );
  for (const [projectId, own] of groupBy(changed, (it) => recordOf(it).projectId)) {
    if (projectId !== null && !(await changes.find("PROJECT", projectId))) continue;
    await checkSizes(changes, projectId, own);
    await changes.findings.refuseOnErrors();
    if (projectId === null) await checkNestingInProjects(changes, own);
  }
}

const keyOf = (change: Change<"SNIPPET">): string => recordOf<SnippetRecord>(change).key;

async function checkSizes(
  changes: ChangeSet,
  projectId: string | null,
  changed: Change<"SNIPPET">[],
): Promise<void> {
  const keys = await withIncluding(changes, changed.map(keyOf), [null, projectId]);
  const includers = (await findIncluders(changes, keys, [null])).filter(
    ({ snippetKey }) => snippetKey == null,
  );
  const requests = [
    ...[...keys].map((key): Request => [`snippet ${quote(key)}`, [includeOf(key)]]),
    // Each version once, however many of its messages include one.
    ...new Map(includers.map((it) => [it.definition ?? it, requestOf(it)])).values(),
  ];
  const snippets = await loadSnippets(
    changes,
    projectId,
    requests.flatMap(([, texts]) => texts),
  );
  const stored = new RecordReader(changes.context.store, changes.db);
  for (const [name, texts] of requests) {
    const fault = snippets.faultIn(texts);
    // What was broken already, as a catalog's file can be, stops no edit.
    if (!fault || (await loadSnippets(stored, projectId, texts)).faultIn(texts)) continue;
    const cause = changed.find((it) => snippets.keysIn(texts).has(keyOf(it)));
    if (cause) return changes.findings.add(cause, refusalOf(fault, "/text", `This would break ${name}. `));
  }
}

function requestOf({ definition, holder, text }: Includer): Request {
  return definition
    ? [`blueprint ${quote(definition.key)}`, textsOf(definition)]
    : [layerLabel(holder as LayerRecord, ""), [text]];
}

const HAS_INCLUDES = new Condition(
  "has includes",
  null,
  (column) => mayInclude(column),
  (text) => includedKeys(text as string).size > 0,
);

/** A global change can close a circle, or add a level, in a project whose own texts include snippets. */
async function checkNestingInProjects(changes: ChangeSet, changed: Change<"SNIPPET">[]): Promise<void> {
  const restructuring = changed.filter(
    ({ before, after }) =>
      before?.overridable !== after?.overridable || includedKeys(after?.text ?? "").size > 0,
  );
  const [first] = restructuring;
  if (!first) return;
  const nesting = await changes.findAll("SNIPPET", { text: HAS_INCLUDES });
  const projectIds = [...new Set(nesting.flatMap((it) => it.projectId ?? []))];
  if (projectIds.length === 0) return;
  const texts = [...(await withIncluding(changes, restructuring.map(keyOf), undefined))].map(includeOf);
  await Promise.all(
    projectIds.map(async (id) => {
      const snippets = await loadSnippets(changes, id, texts);
      const fault = texts
        .map((text) => snippets.faultIn([text]))
        .find((it) => it && it.reason !== "TOO_LARGE");
      if (!fault) return;
      const project = (await projectKeys(changes, changes.all, [id])).get(id) ?? "";
      changes.findings.add(first, refusalOf(fault, "/text", `With the texts of project ${quote(project)}: `));
    }),
  );
}
