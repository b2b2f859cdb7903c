import {
  getNamedType,
  isCompositeType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
  type ValueNode,
} from "graphql";
import { DEFAULT_PAGE_SIZE, LIMITS } from "../../core/limits.ts";
import { overQueryLimit, type Fragments } from "./query-shape.ts";

const ROOT_FIELD_COST = 200;
/** Each runs a statement of its own. */
const CONNECTION_COST = 50;
const ARGUMENT_BYTES_PER_POINT = 100;

/** By the field's name, with its type's where that matters. Every other field costs 1. */
const COSTS: Record<string, number> = {
  effectiveConfig: 10,
  config: 10,
  differences: 10,
  record: 10,
  setIn: 10,
  drift: 20,
  "Change.versions": 10,
  usedBy: 100,
  usedByCount: 100,
  totalCount: 50,
  "Commit.counts": 50,
  // These go through rows that pile up for good.
  "CommitConnection.totalCount": 2500,
  "RunConnection.totalCount": 1000,
  runStats: 5000,
  "Trial.control": 1000,
  "Trial.trial": 1000,
  "Trial.metrics": 1000,
  "Trial.runsWithoutUnit": 200,
  // These lay a whole proposal over today's records, and share most of that work.
  "Proposal.blockers": 500,
  "Proposal.actions": 500,
  "Proposal.conflicts": 200,
  "Proposal.approvalsNeeded": 200,
  "Proposal.approvalRefusal": 200,
  impact: 2000,
  changedAgents: 2000,
  // A statement for each kind.
  "Query.records": 2000,
  modelUsage: 20_000,
  exportConfig: 20_000,
  promotion: 20_000,
  "Promotion.files": 5000,
  applyConfig: 20_000,
  revert: 20_000,
  reviewProposal: 2000,
  closeProposal: 2000,
  releaseProposal: 20_000,
  setTrial: 20_000,
};

/** What an argument adds when it has a value. */
const ARGUMENT_COSTS: Record<string, number> = {
  "Query.history(includeInherited)": 5000,
  // No cache keeps an open proposal's changes.
  "Query.effectiveConfig(proposal)": 200,
  // No index holds the words of the log.
  "Query.history(search)": 20_000,
  "Query.history(actor)": 20_000,
};

/** The usual lengths of lists that would otherwise count as one item, or as a full page. */
const USUAL_LENGTHS: Record<string, number> = {
  "Commit.changes": 10,
  // The different configs in one execution.
  "TaskConfigsEvent.tasks": 16,
  "__Schema.types": 100,
  "__Type.fields": 5,
  "__Type.inputFields": 2,
};

export interface CostRequest {
  schema: GraphQLSchema;
  operation: OperationDefinitionNode;
  fragments: Fragments;
  variables: Record<string, unknown>;
}

/** Refuses a valid operation that could take too much work, before any is done. */
export function checkCost(request: CostRequest): void {
  const root = request.schema.getRootType(request.operation.operation);
  if (!root || new Estimate(request, root).of(request.operation.selectionSet, root, 1) <= LIMITS.queryCost)
    return;
  const advice = 'Ask for fewer fields, or smaller pages with "first": nested pages multiply.';
  throw overQueryLimit(LIMITS.queryCost, "points of cost", advice);
}

class Estimate {
  readonly #known = new Map<string, number>();

  constructor(
    private readonly request: CostRequest,
    private readonly root: GraphQLObjectType,
  ) {}

  /** `pageSize` is what the parent field asked for, when it is a connection. */
  of({ selections }: SelectionSetNode, parent: GraphQLNamedType, pageSize: number): number {
    const { schema, fragments } = this.request;
    let cost = 0;
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        cost += this.#ofField(selection, parent, pageSize);
        continue;
      }
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      if (!fragment) continue;
      const type = (fragment.typeCondition && schema.getType(fragment.typeCondition.name.value)) ?? parent;
      const measure = (): number => this.of(fragment.selectionSet, type, pageSize);
      cost += "name" in fragment ? this.#once(`${fragment.name.value} ${pageSize}`, measure) : measure();
    }
    // Infinity times an empty page would be no number at all.
    return Math.min(cost, Number.MAX_SAFE_INTEGER);
  }

  #ofField(node: FieldNode, parent: GraphQLNamedType, pageSize: number): number {
    const field = fieldOf(parent, node.name.value);
    if (!field) return 1;
    const type = getNamedType(field.type);
    const isConnection = type.name.endsWith("Connection");

    const fullName = `${parent.name}.${field.name}`;
    let cost = (COSTS[fullName] ?? COSTS[field.name] ?? 1) + (parent === this.root ? ROOT_FIELD_COST : 0);
    for (const { name, value } of node.arguments ?? []) {
      cost += Math.floor(this.#bytesOf(value) / ARGUMENT_BYTES_PER_POINT);
      if (this.#isGiven(value)) cost += ARGUMENT_COSTS[`${fullName}(${name.value})`] ?? 0;
    }
    if (!node.selectionSet || !isCompositeType(type)) return cost;

    const usual = USUAL_LENGTHS[fullName];
    const asked = field.args.some(({ name }) => name === "first") ? this.#first(node) : undefined;
    const length = usual && asked !== undefined ? Math.min(usual, asked) : (usual ?? asked ?? 1);
    // A commit's changes come with the commit.
    if (isConnection) return cost + (usual ? 0 : CONNECTION_COST) + this.of(node.selectionSet, type, length);
    const items = field.name === "nodes" || field.name === "edges" ? pageSize : length;
    return cost + items * this.of(node.selectionSet, type, 1);
  }

  #isGiven(value: ValueNode): boolean {
    if (value.kind !== Kind.VARIABLE) return value.kind !== Kind.NULL;
    return (this.request.variables[value.name.value] ?? this.#defaultOf(value.name.value)) != null;
  }

  #first(node: FieldNode): number {
    let value = node.arguments?.find(({ name }) => name.value === "first")?.value;
    let first: unknown;
    if (value?.kind === Kind.VARIABLE) {
      first = this.request.variables[value.name.value];
      value = first === undefined ? this.#defaultOf(value.name.value) : undefined;
    }
    if (value?.kind === Kind.INT) first = Number(value.value);
    // A page that is out of range is refused by its field, which says why.
    return typeof first === "number" ? Math.min(Math.max(first, 1), LIMITS.pageSize) : DEFAULT_PAGE_SIZE;
  }

  /** One large variable can be given to any number of fields, and each reads all of it. */
  #bytesOf(value: ValueNode): number {
    switch (value.kind) {
      case Kind.VARIABLE: {
        const name = value.name.value;
        return this.#once(`$${name}`, () => {
          const sent = this.request.variables[name];
          const fallback = sent === undefined && this.#defaultOf(name);
          return fallback ? this.#bytesOf(fallback) : JSON.stringify(sent ?? null).length;
        });
      }
      case Kind.LIST:
        return value.values.reduce((sum, item) => sum + this.#bytesOf(item), 1);
      case Kind.OBJECT:
        return value.fields.reduce((sum, it) => sum + it.name.value.length + this.#bytesOf(it.value), 1);
      default:
        return "value" in value ? String(value.value).length + 1 : 1;
    }
  }

  #defaultOf(name: string): ValueNode | undefined {
    return this.request.operation.variableDefinitions?.find((it) => it.variable.name.value === name)
      ?.defaultValue;
  }

  #once(key: string, measure: () => number): number {
    const size = this.#known.get(key) ?? measure();
    this.#known.set(key, size);
    return size;
  }
}

function fieldOf(parent: GraphQLNamedType, name: string): GraphQLField<unknown, unknown> | undefined {
  if (name === "__schema") return SchemaMetaFieldDef;
  if (name === "__type") return TypeMetaFieldDef;
  return (parent as GraphQLObjectType).getFields()[name];
}
