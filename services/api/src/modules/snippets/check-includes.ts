import type { Problem } from "@reins/agent-defs/internal";
import { findIncludes, includedKeys, includeOf } from "@reins/prompt/includes";
import { forbidden } from "../../core/access.ts";
import { unknownSnippet } from "../../core/cascade/prompt.ts";
import { textsOf, type Definition } from "../../core/definition.ts";
import { quote } from "../../core/errors.ts";
import { snippetId } from "../../core/ids.ts";
import { overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { LayerRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind } from "../../log/kind.ts";
import { loadSnippets, refusalOf } from "./expansion.ts";
import { textsWithPaths } from "./includers.ts";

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
    checkCount(text, "/instructions");
    return checkTexts(changes, layer.projectId, [{ path: "/instructions", text, former }], [text]);
  });
  await findings.checkEach(ofKind(requested, "SNIPPET"), ({ projectId, key, text }, before) => {
    checkCount(text, "/text");
    return checkTexts(changes, projectId, [{ path: "/text", text, former: before?.text }], [includeOf(key)]);
  });
}

/** The same for a definition that is sent. One in a catalog can't be refused, so its configurations say what is wrong. */
export function checkIncludesOfBlueprint(changes: ChangeSet, definition: Definition): Promise<Problem[]> {
  return checkTexts(changes, null, textsWithPaths(definition), textsOf(definition));
}

/** Every read looks up each key, whether or not it exists. */
function checkCount(text: string, path: string): void {
  const keys = findIncludes(text).map(({ key }) => key);
  if (keys.length > LIMITS.includes)
    throw overLimit(path, `${LIMITS.includes.toLocaleString("en")} includes`);
  if (new Set(keys).size > LIMITS.snippetsInText)
    throw overLimit(path, `${LIMITS.snippetsInText} different snippets`);
}

/** `sent` is how the written texts reach a model. Throws to refuse them, and returns the warnings. */
async function checkTexts(
  changes: ChangeSet,
  projectId: string | null,
  written: Written[],
  sent: string[],
): Promise<Problem[]> {
  const snippets = await loadSnippets(changes, projectId, [...sent, ...written.map(({ text }) => text)]);
  const warnings: Problem[] = [];
  for (const { path, text, former } of written) {
    const earlier = includedKeys(former ?? "");
    const added = [...includedKeys(text)].filter((key) => !earlier.has(key));
    if (changes.viewer.hidePrompts) await checkMayInclude(changes, added, path);
    warnings.push(...added.filter((key) => !snippets.inForce(key)).map((key) => unknownSnippet(key, path)));
  }
  const fault = snippets.faultIn(sent);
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
      if (!global?.overridable) {
        const reason = each === key ? "isn't one" : "includes one that isn't";
        throw forbidden(
          `This token can include only overridable snippets, and ${quote(key)} ${reason}.`,
          path,
        );
      }
      for (const inner of includedKeys(global.text)) reached.add(inner);
    }
  }
}
