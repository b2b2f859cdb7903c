import type { Problem } from "@reins/agent-defs/internal";
import { findIncludes, includedKeys } from "@reins/prompt/includes";
import { forbidden } from "../../core/access.ts";
import { unknownSnippet } from "../../core/cascade/prompt.ts";
import { ExpansionFault, type Snippets } from "../../core/cascade/snippets.ts";
import { textsOf, type Definition } from "../../core/definition.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import { snippetId } from "../../core/ids.ts";
import { overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { LayerRecord, SnippetRecord } from "../../core/records.ts";
import { mayInclude } from "../../database/columns.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { Condition } from "../../log/filter.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { findIncluders, textsWithPaths, withIncluding } from "./includers.ts";
import { loadSnippets } from "./load-snippets.ts";

/** One text that is being written. */
interface Written {
  path: string;
  text: string;
  /** What it said before. */
  former?: string | null;
}

/** The rule of all that holds text: each include can be expanded, and is one that its author may use. */
export async function checkIncludes(changes: ChangeSet): Promise<void> {
  const { findings, requested } = changes;
  await findings.checkEach(ofKind(requested, "OVERRIDE", "PROFILE"), (layer: LayerRecord, before) => {
    const [text, former] = [layer.instructions, before?.instructions];
    if (text === null || text === former || !text.includes("{{")) return [];
    return checkTexts(changes, layer.projectId, [{ path: "/instructions", text, former }], [text]);
  });
  const snippets = ofKind(requested, "SNIPPET");
  await findings.checkEach(snippets, ({ projectId, key, text }, before) =>
    checkTexts(changes, projectId, [{ path: "/text", text, former: before?.text }], [includeOf(key)]),
  );
  await findings.refuseOnErrors();
  await Promise.all(
    [...groupBy(snippets, (it) => recordOf(it).projectId)].map(([projectId, own]) =>
      checkIncluders(changes, projectId, own),
    ),
  );
}

/** The same for a definition that is sent. One in a catalog can't be refused, so its configurations say what is wrong. */
export function checkIncludesOfBlueprint(changes: ChangeSet, definition: Definition): Promise<Problem[]> {
  return checkTexts(changes, null, textsWithPaths(definition), textsOf(definition));
}

function includeOf(key: string): string {
  return `{{> ${key}}}`;
}

/** `sent` is how the written texts reach a model. Throws to refuse them, and returns the warnings. */
async function checkTexts(
  changes: ChangeSet,
  projectId: string | null,
  written: Written[],
  sent: string[],
): Promise<Problem[]> {
  for (const { path, text } of written) {
    if (new Set(findIncludes(text).map(({ key }) => key)).size > LIMITS.snippetsInText)
      throw overLimit(path, `${LIMITS.snippetsInText} different snippets`);
  }
  const snippets = await loadSnippets(changes, projectId, [...sent, ...written.map(({ text }) => text)]);
  const warnings: Problem[] = [];
  for (const { path, text, former } of written) {
    const earlier = includedKeys(former ?? "");
    const added = [...includedKeys(text)].filter((key) => !earlier.has(key));
    if (changes.viewer.hidePrompts) await checkMayInclude(changes, added, path);
    warnings.push(...added.filter((key) => !snippets.inForce(key)).map((key) => unknownSnippet(key, path)));
  }
  const fault = faultIn(snippets, sent);
  if (fault) throw refusalOf(fault, written[0]?.path ?? null);
  return warnings;
}

/**
 * A token that can't read a snippet could have its agent recite it. So it includes only those that are meant for
 * projects, and no key that someone may yet give to another.
 */
async function checkMayInclude(changes: ChangeSet, keys: string[], path: string): Promise<void> {
  for (const key of keys) {
    const reached = new Set([key]);
    for (const each of reached) {
      const global = await changes.find("SNIPPET", snippetId(null, each));
      if (global ? !global.overridable : each === key) {
        const reason = each === key ? "isn't one" : "includes one that isn't";
        throw forbidden(
          `This token can include only overridable snippets, and ${quote(key)} ${reason}.`,
          path,
        );
      }
      for (const inner of includedKeys(global?.text ?? "")) reached.add(inner);
    }
  }
}

const HAS_INCLUDES = new Condition(
  "has includes",
  null,
  (column) => mayInclude(column),
  (text) => includedKeys(text as string).size > 0,
);

/**
 * Changed snippets mustn't break the texts that include them. A global change answers for the size of global texts,
 * and for circles and depth in every project. A project's long instructions can't stop it.
 */
async function checkIncluders(
  changes: ChangeSet,
  projectId: string | null,
  changed: Change<"SNIPPET">[],
): Promise<void> {
  const [first] = changed;
  // A deleted global text can only shorten others, and a deleted project takes its texts along.
  const counted = changed
    .filter(({ after }) => after !== null || projectId !== null)
    .map(recordOf<SnippetRecord>);
  if (!first || counted.length === 0 || (projectId !== null && !(await changes.find("PROJECT", projectId))))
    return;
  const [changedKeys, within] = [counted.map(({ key }) => key), [null, projectId]];

  const keys = await withIncluding(changes, changedKeys, within);
  const includers = await findIncluders(changes, keys, within);
  const requests = [
    ...[...keys].map((key) => [includeOf(key)]),
    ...includers.map(({ text, definition }) => (definition ? textsOf(definition) : [text])),
  ];
  const snippets = await loadSnippets(changes, projectId, requests.flat());
  const fault = requests.map((texts) => faultIn(snippets, texts)).find((it) => it !== null);
  if (fault) return changes.findings.add(first, refusalOf(fault, "/text"));
  if (projectId !== null) return;

  const nesting = await changes.findAll("SNIPPET", { text: HAS_INCLUDES });
  const projectIds = [...new Set(nesting.flatMap((it) => it.projectId ?? []))];
  if (projectIds.length === 0) return;
  const everywhere = [...(await withIncluding(changes, changedKeys, undefined))].map(includeOf);
  await Promise.all(
    projectIds.map(async (id) => {
      const own = await loadSnippets(changes, id, everywhere);
      const broken = everywhere
        .map((text) => faultIn(own, [text]))
        .find((it) => it && it.reason !== "TOO_LARGE");
      if (!broken) return;
      const project = (await projectKeys(changes, changes.all, [id])).get(id) ?? "";
      changes.findings.add(
        first,
        refusalOf(broken, "/text", `With the texts of project ${quote(project)}: `),
      );
    }),
  );
}

function faultIn(snippets: Snippets, texts: string[]): ExpansionFault | null {
  try {
    snippets.check(texts);
    return null;
  } catch (error) {
    if (error instanceof ExpansionFault) return error;
    throw error;
  }
}

function refusalOf({ reason, message }: ExpansionFault, path: string | null, lead = ""): ReinsError {
  return new ReinsError(reason === "CIRCLE" ? "BAD_USER_INPUT" : "LIMIT_EXCEEDED", lead + message, path);
}
