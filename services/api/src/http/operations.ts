import { hash } from "node:crypto";
import {
  getOperationAST,
  GraphQLError,
  Kind,
  specifiedRules,
  validate,
  type ASTVisitor,
  type DocumentNode,
  type OperationDefinitionNode,
  type SelectionSetNode,
  type ValidationContext,
} from "graphql";
import { LRUCache } from "lru-cache";
import { schema } from "../modules/index.ts";
import { checkCost } from "./limits/query-cost.ts";
import { checkShape, fragmentsOf, parseWithinLimits, type Fragments } from "./limits/query-shape.ts";

export interface OperationRequest {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

/** A valid operation that is within the limits. */
export interface Operation {
  query: string;
  queryHash: string;
  document: DocumentNode;
  definition: OperationDefinitionNode;
  /** The name of its first field, which for a subscription is the only one. */
  rootField: string | undefined;
  operationName: string | undefined;
  variableValues: Record<string, unknown>;
}

export class InvalidOperation extends Error {
  constructor(readonly errors: readonly GraphQLError[]) {
    super("The operation isn't valid.");
  }
}

/** A token, with its nodes and their locations. */
const TREE_BYTES_PER_TOKEN = 400;

const DOCUMENT_CACHE_BYTES = 32 * 1024 * 1024;

interface Parsed {
  query: string;
  document: DocumentNode;
  fragments: Fragments;
}

/** The memory that a query takes as text and as a syntax tree. */
export function treeBytes({ query, document }: Pick<Parsed, "query" | "document">): number {
  // A short query keeps its comments, which count as no tokens.
  const tokens = Math.max(document.tokenCount ?? 0, document.loc ? query.length / 8 : 0);
  return 4 * query.length + Math.ceil(tokens * TREE_BYTES_PER_TOKEN);
}

const documents = new LRUCache<string, Parsed>({ maxSize: DOCUMENT_CACHE_BYTES, sizeCalculation: treeBytes });

/** A query's own text can hold what has been erased. */
export function forgetDocuments(): void {
  documents.clear();
}

export function hashOfQuery(query: string): string {
  return hash("sha256", query);
}

/** The syntax tree of a query that was read a moment ago. */
export function recentDocument(queryHash: string): DocumentNode | undefined {
  return documents.get(queryHash)?.document;
}

/** Both transports read every operation here, so neither has a way round the limits. */
export function readOperation(request: OperationRequest): Operation {
  const { operation, fragments } = selectOperation(request, hashOfQuery(request.query));
  checkCost({ schema, operation: operation.definition, fragments, variables: operation.variableValues });
  return operation;
}

/** For a query that was read a moment ago. Its cost isn't checked, so it must not be executed. */
export function recentOperation(request: OperationRequest): Operation | null {
  const queryHash = hashOfQuery(request.query);
  return documents.has(queryHash) ? selectOperation(request, queryHash).operation : null;
}

/** For a request that has passed `readOperation`, and has been kept as text, which is far smaller than its tree. */
export function readAgain(request: OperationRequest, queryHash: string): Operation {
  return selectOperation(request, queryHash).operation;
}

function selectOperation(
  request: OperationRequest,
  queryHash: string,
): { operation: Operation; fragments: Fragments } {
  const { query, document, fragments } = documents.get(queryHash) ?? readDocument(request.query, queryHash);
  // Several clients send "" for an operation that has no name.
  const operationName = request.operationName || undefined;
  const definition = getOperationAST(document, operationName);
  if (!definition) {
    const message = operationName
      ? "The query has no operation with this operationName."
      : "The query must hold one operation, or operationName must name one.";
    throw new InvalidOperation([new GraphQLError(message)]);
  }
  const rootField = firstField(definition, fragments);
  const variableValues = request.variables ?? {};
  return {
    operation: { query, queryHash, document, definition, rootField, operationName, variableValues },
    fragments,
  };
}

function readDocument(query: string, queryHash: string): Parsed {
  const document = parseWithinLimits(query);
  const fragments = fragmentsOf(document);
  checkShape(document, fragments);
  const errors = validate(schema, document, [...specifiedRules, rootFieldIsUnconditional]);
  if (errors.length > 0) throw new InvalidOperation(errors);
  const parsed = { query, document, fragments };
  documents.set(queryHash, parsed);
  return parsed;
}

function firstField(
  { selectionSet }: { selectionSet: SelectionSetNode },
  fragments: Fragments,
): string | undefined {
  const [first] = selectionSet.selections;
  if (first?.kind === Kind.FIELD) return first.name.value;
  const fragment = first?.kind === Kind.FRAGMENT_SPREAD ? fragments.get(first.name.value) : first;
  return fragment && firstField(fragment, fragments);
}

/** graphql-js throws when a subscription's only field is skipped. */
function rootFieldIsUnconditional(context: ValidationContext): ASTVisitor {
  return {
    Directive(node) {
      if (context.getParentType() !== schema.getSubscriptionType()) return;
      context.reportError(
        new GraphQLError("A subscription's root field can't be skipped or included.", { nodes: node }),
      );
    },
  };
}
