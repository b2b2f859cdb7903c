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

/** A syntax tree takes up to this many times the bytes of its text. */
const TREE_BYTES_PER_CHARACTER = 100;

export const DOCUMENT_CACHE_BYTES = 16 * 1024 * 1024;

export function treeBytes({ loc }: DocumentNode): number {
  return (loc?.source.body.length ?? 1) * TREE_BYTES_PER_CHARACTER;
}

const documents = new LRUCache<string, { document: DocumentNode; fragments: Fragments }>({
  maxSize: 2 * DOCUMENT_CACHE_BYTES,
});

/** Both transports read every operation here, so neither has a way round the limits. */
export function readOperation({ query, operationName, variables }: OperationRequest): Operation {
  const queryHash = hash("sha256", query);
  const { document, fragments } = documents.get(queryHash) ?? readDocument(query, queryHash);
  const definition = getOperationAST(document, operationName);
  if (!definition) {
    const message = operationName
      ? "The query has no operation with this operationName."
      : "The query must hold one operation, or operationName must name one.";
    throw new InvalidOperation([new GraphQLError(message)]);
  }
  const variableValues = variables ?? {};
  checkCost({ schema, operation: definition, fragments, variables: variableValues });
  return {
    queryHash,
    document,
    definition,
    rootField: firstField(definition, fragments),
    operationName: operationName ?? undefined,
    variableValues,
  };
}

function readDocument(query: string, queryHash: string): { document: DocumentNode; fragments: Fragments } {
  const document = parseWithinLimits(query);
  const fragments = fragmentsOf(document);
  checkShape(document, fragments);
  const errors = validate(schema, document, [...specifiedRules, rootFieldIsUnconditional]);
  if (errors.length > 0) throw new InvalidOperation(errors);
  documents.set(queryHash, { document, fragments }, { size: query.length * TREE_BYTES_PER_CHARACTER });
  return { document, fragments };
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

/** graphql-js throws when a subscription's only field is skipped, which would close the socket. */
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
