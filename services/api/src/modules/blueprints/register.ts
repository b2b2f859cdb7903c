import { blueprintAt, type Blueprint } from "../../core/definition.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { shortText } from "../../core/input.ts";
import { unknownModelWarnings } from "../../core/layer-fields.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { findRecord } from "../../log/lookups.ts";
import type { Context } from "../../graphql/context.ts";
import { attempt, commitAs, type WriteInput, type Written } from "../../features/write.ts";
import { brokenValues } from "./broken-values.ts";
import { announceVersion, willBeNewest } from "./liveness.ts";
import { putBlueprint, type BlueprintState } from "./put-blueprint.ts";
import { readDefinition, type DefinitionInput } from "./read-definition.ts";

interface RegisterInput extends DefinitionInput, WriteInput {
  path?: string | null;
  makeCurrent?: boolean | null;
}

export function registerBlueprint(
  context: Context,
  input: RegisterInput,
): Promise<Written<{ blueprint: Blueprint }>> {
  return attempt(context, "register", input, async () => {
    // Compiling a schema is slow, so it happens before the lock is taken.
    const { definition, warnings } = readDefinition(input);
    const path = shortText(input.path, "/path") ?? null;
    const origin = path === null ? "WORKER" : "PUSH";
    const state: BlueprintState = { origin, folder: null, path, status: "ONLINE", problems: warnings };

    const committed = await commitAs(context, input, async (tx, changes) => {
      const before = await findRecord(tx, "BLUEPRINT", definition.key);
      if (before && before.origin !== origin) checkKeyIsFree(before, input.makeCurrent ?? false);

      let record: BlueprintRecord | undefined;
      if (origin === "WORKER") {
        const isNewest = await willBeNewest(tx, definition, input.makeCurrent ?? false);
        if (!changes.isDryRun) await announceVersion(tx, definition, input.makeCurrent ?? false);
        // An old worker that restarts is alive again, and rolls nobody back.
        if (before?.origin === "WORKER" && !isNewest) record = before;
      }
      record ??= await putBlueprint(context.keyring, tx, changes, { before, definition, state });

      const unknownModel = unknownModelWarnings(definition.model, context.models.known());
      return { blueprint: blueprintAt(record, definition), warnings: [...warnings, ...unknownModel] };
    });
    committed.result.warnings.push(...(await brokenValues(context, committed.changeSet)));
    return committed;
  });
}

/** A built-in agent, a removed file and a code agent without workers all give way. */
export function checkKeyIsFree({ id, origin, status, path }: BlueprintRecord, insist: boolean): void {
  if (origin === "BUILT_IN" || status === "REMOVED" || status === "OFFLINE") return;
  if (insist && origin !== "CATALOG") return;
  const reason = {
    CATALOG: `the catalog file ${path}. Use another key, or remove that file`,
    PUSH: `the pushed file ${path}. Use another key, or register with makeCurrent to take its place`,
    WORKER: "a code agent that is online. Use another key, or register with makeCurrent to take its place",
  }[origin];
  throw new ReinsError("KEY_TAKEN", `The key ${quote(id)} belongs to ${reason}.`, "/key");
}
