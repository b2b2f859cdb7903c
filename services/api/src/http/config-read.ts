import { isVariableValue, type Variables } from "@reins/prompt/fill";
import {
  Kind,
  valueFromASTUntyped,
  visit,
  type FieldNode,
  type OperationDefinitionNode,
  type ValueNode,
} from "graphql";
import { checkExactNumbers, checkKey, checkScope, checkStorable } from "../core/input.ts";
import type { Operation } from "./operations.ts";

/** An operation that selects one `effectiveConfig`, split into what it has in common with others and the rest. */
export interface ConfigRead {
  /** Equal for operations that differ only in the fields below. */
  key: string;
  project: string | null;
  task: string | null;
  subject: string | null;
  /** The variables whose values `key` leaves out. An empty one is part of it, since it can make a segment vanish. */
  names: string[];
  values: string[];
}

/** How an operation passes the arguments that may differ between reads which share an answer. */
interface Shape {
  args: Partial<Record<string, ValueNode>>;
  /** By argument: the GraphQL variable that is its whole value, and is used nowhere else. */
  own: Partial<Record<"task" | "subject" | "variables", string>>;
  /** The names of the other GraphQL variables. */
  others: string[];
}

const LONGEST_KEY = 4096;

const shapes = new WeakMap<OperationDefinitionNode, Shape | null>();

/** Whether the answer follows from the current layers alone. A commit's differences depend on more. */
export function followsFromLayers({ query }: Operation): boolean {
  return !query.includes("setIn");
}

/** Null for any other operation, and for one with bad input: only an execution says what is wrong with that. */
export function configReadOf(operation: Operation): ConfigRead | null {
  const { definition, variableValues: sent } = operation;
  let shape = shapes.get(definition);
  if (shape === undefined) shapes.set(definition, (shape = shapeOf(operation)));
  if (!shape) return null;
  const { args, own, others } = shape;
  const [project, task, subject] = [args.project, args.task, args.subject].map(
    (node) => (node && valueFromASTUntyped(node, sent)) ?? null,
  );
  const variables = (own.variables === undefined ? null : sent[own.variables]) ?? null;
  if (!isText(project) || !isText(task) || !isText(subject) || !areVariables(variables)) return null;
  try {
    checkStorable([task, subject, variables]);
    checkScope({ project, task });
    if (subject !== null) checkKey(subject, "/subject");
    checkExactNumbers(variables, "/variables");
  } catch {
    return null;
  }

  let key = `${operation.queryHash}${definition.name?.value} ${subject === null} ${variables === null}`;
  for (const name of others) key += `,${JSON.stringify(sent[name])}`;
  const read: ConfigRead = { key, project, task, subject, names: [], values: [] };
  for (const [name, value] of Object.entries(variables ?? {})) {
    read.key += `${value === "" ? "-" : "+"}${JSON.stringify(name)}`;
    if (value === "") continue;
    read.names.push(name);
    read.values.push(String(value));
  }
  return read.key.length > LONGEST_KEY ? null : read;
}

/** The operation with other values for some of the variables of its ConfigRead. */
export function withVariables(operation: Operation, values: Variables): Operation {
  const name = shapes.get(operation.definition)?.own.variables ?? "";
  const sent = operation.variableValues;
  return { ...operation, variableValues: { ...sent, [name]: { ...(sent[name] as object), ...values } } };
}

function shapeOf(operation: Operation): Shape | null {
  const { selectionSet, variableDefinitions = [] } = operation.definition;
  const [field, second] = selectionSet.selections;
  if (second || field?.kind !== Kind.FIELD || field.name.value !== "effectiveConfig") return null;
  const args = argumentsOf(field);
  if (args.asOf || !followsFromLayers(operation)) return null;

  const variableIn = (node?: ValueNode): string | undefined =>
    node?.kind === Kind.VARIABLE ? node.name.value : undefined;
  const read = [args.project, args.task, args.subject, args.variables].map(variableIn);
  if (variableDefinitions.some((it) => it.defaultValue && read.includes(it.variable.name.value))) return null;

  const uses = countUses(operation);
  const ownOf = (node?: ValueNode): string | undefined => {
    const name = variableIn(node);
    return name !== undefined && uses.get(name) === 1 ? name : undefined;
  };
  const own = { task: ownOf(args.task), subject: ownOf(args.subject), variables: ownOf(args.variables) };
  // Each subject would have an answer of its own kept.
  if (args.subject && own.subject === undefined) return null;
  const names = variableDefinitions.map(({ variable }) => variable.name.value);
  return { args, own, others: names.filter((name) => !Object.values(own).includes(name)) };
}

function argumentsOf(field: FieldNode): Shape["args"] {
  return Object.fromEntries(field.arguments?.map(({ name, value }) => [name.value, value]) ?? []);
}

/** In the operation and in all fragments. */
function countUses({ document, definition }: Operation): Map<string, number> {
  const uses = new Map<string, number>();
  visit(document, {
    [Kind.OPERATION_DEFINITION]: (node) => (node === definition ? undefined : false),
    [Kind.VARIABLE_DEFINITION]: () => false,
    [Kind.VARIABLE]: ({ name }) => void uses.set(name.value, (uses.get(name.value) ?? 0) + 1),
  });
  return uses;
}

function isText(value: unknown): value is string | null {
  return value === null || typeof value === "string";
}

function areVariables(value: unknown): value is Variables | null {
  if (value === null) return true;
  return (
    typeof value === "object" &&
    !Array.isArray(value) &&
    Object.values(value).every((it) => isVariableValue(it) && (typeof it !== "number" || Number.isFinite(it)))
  );
}
