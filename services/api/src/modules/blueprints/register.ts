import { blueprintAt, type Blueprint } from "../../core/definition.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { shortText } from "../../core/input.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { commit, type Committed, type WriteInput } from "../../log/commit.ts";
import { modelWarnings } from "../models/model-warnings.ts";
import { mentionedModels } from "../models/mentions.ts";
import { checkIncludesOfBlueprint } from "../snippets/check-includes.ts";
import { brokenValues } from "./broken-values.ts";
import { announceVersion, willBeNewest } from "./liveness.ts";
import { heldBackByPins } from "./pin-warnings.ts";
import { putBlueprint, type BlueprintState } from "./put-blueprint.ts";
import { readDefinition, type DefinitionInput } from "./read-definition.ts";

interface RegisterInput extends DefinitionInput, WriteInput {
  path?: string | null;
  makeCurrent?: boolean | null;
}

export async function registerBlueprint(
  context: Context,
  input: RegisterInput,
): Promise<Committed<{ blueprint: Blueprint }>> {
  // Compiling a schema is slow, so it happens before the lock is taken.
  const { definition, warnings } = readDefinition(input);
  const path = shortText(input.path, "/path") ?? null;
  const origin = path === null ? "WORKER" : "PUSH";
  const state: BlueprintState = { origin, folder: null, path, status: "ONLINE", problems: warnings };
  const makeCurrent = input.makeCurrent ?? false;

  const committed = await commit(context, input, async (changes) => {
    const current = await changes.find("BLUEPRINT", definition.key);
    if (current && current.origin !== origin) checkKeyIsFree(current, makeCurrent);
    changes.findings.warn([...warnings, ...(await modelWarnings(changes, mentionedModels(definition)))]);
    changes.findings.warn(await checkIncludesOfBlueprint(changes, definition));
    if (origin === "PUSH" && current) changes.findings.warn(await heldBackByPins(changes, definition));

    if (origin === "WORKER") changes.onSave.push((tx) => announceVersion(tx, definition, makeCurrent));
    // An old worker that restarts is alive again, and rolls nobody back.
    const staysBehind =
      origin === "WORKER" &&
      current?.origin === "WORKER" &&
      !(await willBeNewest(changes.db, definition, makeCurrent));
    const record = staysBehind ? current : await putBlueprint(changes, current, definition, state);
    return { blueprint: blueprintAt(record, definition) };
  });
  committed.warnings.push(...(await brokenValues(context, committed.written)));
  return committed;
}

/** A built-in agent, a removed file and a code agent without workers all give way. */
export function checkKeyIsFree({ id, origin, status, path }: BlueprintRecord, insist: boolean): void {
  if (origin === "BUILT_IN" || status === "REMOVED" || status === "OFFLINE") return;
  if (insist && origin !== "CATALOG") return;
  const reason = {
    CATALOG: `the catalog file ${path}. Use another key, or remove that file`,
    PUSH: `the pushed file ${path}. Use another key, or have a DEPLOYER delete that agent first`,
    WORKER:
      "a code agent that is online. Use another key, or have an ADMIN register with makeCurrent to take its place",
  }[origin];
  throw new ReinsError("KEY_TAKEN", `The key ${quote(id)} belongs to ${reason}.`, "/key");
}
