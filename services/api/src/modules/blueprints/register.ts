import type { Problem } from "@reins/agent-defs/internal";
import { blueprintAt, type Blueprint, type Definition } from "../../core/definition.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { badInput, shortText } from "../../core/input.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { commit, type Committed, type WriteInput } from "../../log/commit.ts";
import { modelWarnings } from "../models/model-warnings.ts";
import { mentionedModels } from "../models/mentions.ts";
import { checkIncludesOfBlueprint } from "../snippets/check-includes.ts";
import { brokenValues } from "./broken-values.ts";
import { announceVersion, willBeNewest } from "./liveness.ts";
import { heldBackByPins } from "./pin-warnings.ts";
import { putBlueprint, type BlueprintState } from "./put-blueprint.ts";
import { readDefinition, type DefinitionInput } from "./read-definition.ts";

export interface RegisterInput extends DefinitionInput, WriteInput {
  path?: string | null;
  makeCurrent?: boolean | null;
}

/** A definition that has been read, with where it comes from. */
export interface Registration {
  definition: Definition;
  state: BlueprintState;
  makeCurrent: boolean;
}

export async function registerBlueprint(
  context: Context,
  input: RegisterInput,
): Promise<Committed<{ blueprint: Blueprint }>> {
  const registration = readRegistration(input, input.proposal != null);
  const committed = await commit(context, input, async (changes) => {
    const blueprint = await register(changes, registration);
    changes.findings.warn(await registrationWarnings(changes, registration));
    return { blueprint };
  });
  committed.warnings.push(...(await brokenValues(context, committed.written)));
  return committed;
}

/** Compiling a schema is slow, so it happens before the lock is taken. */
export function readRegistration(input: RegisterInput, isProposed: boolean): Registration {
  const { definition, warnings } = readDefinition(input);
  const path = shortText(input.path, "/path") ?? null;
  if (isProposed && path === null)
    throw badInput(
      "/path",
      "is needed in a proposal, which holds agent files. A code agent arrives with its workers.",
    );
  const origin = path === null ? "WORKER" : "PUSH";
  const state: BlueprintState = { origin, folder: null, path, status: "ONLINE", problems: warnings };
  return { definition, state, makeCurrent: input.makeCurrent ?? false };
}

export async function register(
  changes: ChangeSet,
  { definition, state, makeCurrent }: Registration,
): Promise<Blueprint> {
  const { origin } = state;
  const current = await changes.find("BLUEPRINT", definition.key);
  if (current && current.origin !== origin) checkKeyIsFree(current, makeCurrent);
  if (origin === "WORKER") changes.onSave.push((tx) => announceVersion(tx, definition, makeCurrent));
  // An old worker that restarts is alive again, and rolls nobody back.
  const staysBehind =
    origin === "WORKER" &&
    current?.origin === "WORKER" &&
    !(await willBeNewest(changes.db, definition, makeCurrent));
  return blueprintAt(
    staysBehind ? current : await putBlueprint(changes, current, definition, state),
    definition,
  );
}

/** Once the set has its other changes, as a snippet that the prompt includes may be among them. */
export async function registrationWarnings(
  changes: ChangeSet,
  { definition, state }: Registration,
): Promise<Problem[]> {
  return [
    ...state.problems,
    ...(await modelWarnings(changes, mentionedModels(definition))),
    ...(await checkIncludesOfBlueprint(changes, definition)),
    ...(state.origin === "PUSH" ? await heldBackByPins(changes, definition) : []),
  ];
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
