import { forbidden, requireAbility, type Viewer } from "../../core/access.ts";
import type { Definition } from "../../core/definition.ts";
import { quote, Refusal } from "../../core/errors.ts";
import { badInput, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { problemsOf } from "../../log/findings.ts";
import { definitions } from "../../log/table.ts";
import { readDefinition, type DefinitionInput } from "../blueprints/read-definition.ts";
import { readRegistration, type RegisterInput, type Registration } from "../blueprints/register.ts";

/** Checks the agent files that go into a proposal along with a document. */
export function readProposedFiles(viewer: Viewer, sent: RegisterInput[]): Registration[] {
  if (sent.length > 0) requireAbility(viewer, "push");
  const keys = sent.map(({ key }) => key);
  return readEach(sent, (input, index) => {
    if (keys.indexOf(input.key) < index)
      throw badInput("/key", `repeats ${quote(input.key)}. Send each agent once.`);
    return readRegistration(input, true);
  });
}

/** Checks the agents that a dry run is to take as registered. */
export function readPreviewed(viewer: Viewer, sent: DefinitionInput[], isDryRun: boolean): Definition[] {
  if (sent.length === 0) return [];
  if (!isDryRun)
    throw badInput(
      "/blueprints",
      "is only for a dry run or a proposal. Store them with registerBlueprint first.",
    );
  requireAbility(viewer, "editGlobal");
  // The answer would confirm a guess at a prompt.
  if (viewer.hidePrompts)
    throw forbidden("This token can't read prompts, so it can't compare them.", "/blueprints");
  return readEach(sent, (input) => readDefinition(input).definition);
}

function readEach<Input, Read>(sent: Input[], read: (input: Input, index: number) => Read): Read[] {
  if (sent.length > LIMITS.listItems) throw overLimit("/blueprints", `${LIMITS.listItems} items`);
  return sent.map((input, index) => {
    try {
      return read(input, index);
    } catch (error) {
      throw new Refusal(
        problemsOf(error).map((it) => ({ ...it, path: `/blueprints/${index}${it.path ?? ""}` })),
      );
    }
  });
}

/** The changes are derived, since nothing of a dry run is stored and an editor may not register. */
export async function putPreviewed(changes: ChangeSet, previewed: Definition[]): Promise<void> {
  const stored = await Promise.all(previewed.map(({ key }) => changes.find("BLUEPRINT", key)));
  changes.derive(() => {
    for (const [index, definition] of previewed.entries()) {
      const { key: id, version } = definition;
      const current = stored[index] ?? null;
      if (current?.version === version) continue;
      changes.keep(definitions, { ...definition, revision: changes.revision });
      const source = current ?? { origin: "PUSH" as const, folder: null, path: null };
      changes.put("BLUEPRINT", current, { ...source, id, version, status: "ONLINE", problems: [] });
    }
  });
}
