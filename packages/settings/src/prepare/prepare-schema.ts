import { copyJson, isObject } from "../json.ts";
import { checkJsonLimits } from "../limits.ts";
import { graphOf } from "../schema/graph.ts";
import type { SettingsIssue, SettingsSchema } from "../types.ts";
import { MAX_ISSUES } from "../validation/messages.ts";
import { badSchema, schemaOverLimit } from "./bad-schema.ts";
import { checkDefaults, dropNullDefaults } from "./check-defaults.ts";
import { checkPatterns } from "./check-patterns.ts";
import { checkBreadth, checkLoops, checkReferences, checkReservedKey, checkRoot } from "./check-structure.ts";
import { checkSupported } from "./check-supported.ts";
import { checkSyntax } from "./check-syntax.ts";
import { dropSecretDefaults } from "./drop-secret-defaults.ts";
import { findHiddenRequired } from "./hidden-required.ts";

export interface PreparedSchema {
  /** Null if there are errors. */
  schema: SettingsSchema | null;
  errors: SettingsIssue[];
  warnings: SettingsIssue[];
}

/** Checks what a developer registers, and returns the copy to store, without the defaults of secrets. */
export function prepareSchema(raw: unknown): PreparedSchema {
  try {
    return prepare(raw);
  } catch (error) {
    // Only the kind of error is told: its message might quote a secret's default.
    const kind = error instanceof Error ? error.name : "error";
    return refuse([badSchema("", `couldn't be read (${kind}). Send it as plain JSON Schema`)]);
  }
}

function prepare(raw: unknown): PreparedSchema {
  if (!isObject(raw)) return refuse([badSchema("", 'must be a JSON Schema such as { "type": "object" }')]);
  const limit = checkJsonLimits(raw);
  if (limit) return refuse([schemaOverLimit(limit)]);

  const draft = copyJson(raw);
  const syntax = checkSyntax(draft);
  if (syntax.length > 0) return refuse(syntax);
  // Each check relies on those before it.
  for (const check of [
    checkReferences,
    checkLoops,
    checkSupported,
    checkBreadth,
    checkRoot,
    checkReservedKey,
    checkPatterns,
  ]) {
    const errors = check(graphOf(draft));
    if (errors.length > 0) return refuse(errors);
  }

  dropNullDefaults(graphOf(draft));
  dropSecretDefaults(graphOf(draft));
  const schema = copyJson(draft);
  const graph = graphOf(schema);
  const errors = checkDefaults(graph);
  if (errors.length > 0) return refuse(errors);
  return { schema, errors: [], warnings: findHiddenRequired(graph).slice(0, MAX_ISSUES) };
}

function refuse(errors: SettingsIssue[]): PreparedSchema {
  return { schema: null, errors: errors.slice(0, MAX_ISSUES), warnings: [] };
}
