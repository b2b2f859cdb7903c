/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** An agent to choose. It replaces the earlier choice whole. */
export type AgentChoiceInput = {
  /** The blueprint's key. */
  blueprint: string;
  /** The key of one of its profiles. Without it, the default profile is followed. */
  profile?: string | null | undefined;
};

export type SampleChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type SampleChoicesQuery = { worker: { key: string, removed: boolean } | null, blueprints: { nodes: Array<{ key: string }> } };

export type FillSampleMutationVariables = Exact<{
  agent?: AgentChoiceInput | null | undefined;
  strong?: string | null | undefined;
  usual?: string | null | undefined;
  quick?: string | null | undefined;
}>;


export type FillSampleMutation = { defaults: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, checkout: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, bugs: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, cart: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, typo: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, search: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, checkoutDefaults: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, bugDefaults: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> }, typoSettings: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}

export const SampleChoicesDocument = new TypedDocumentString(`
    query SampleChoices {
  worker: blueprint(key: "worker") {
    key
    removed
  }
  blueprints(first: 1) {
    nodes {
      key
    }
  }
}
    `) as unknown as TypedDocumentString<SampleChoicesQuery, SampleChoicesQueryVariables>;
export const FillSampleDocument = new TypedDocumentString(`
    mutation FillSample($agent: AgentChoiceInput, $strong: String, $usual: String, $quick: String) {
  defaults: setProjectOverride(
    input: {project: "sample", model: $usual, instructions: "Run the tests before you finish.", keepInherited: true}
  ) {
    ...Outcome
  }
  checkout: saveList(
    input: {project: "sample", key: "checkout", name: "Checkout"}
  ) {
    ...Outcome
  }
  bugs: saveList(
    input: {project: "sample", key: "bugs", name: "Bug fixes", defaultCommitType: "fix"}
  ) {
    ...Outcome
  }
  cart: saveTask(
    input: {project: "sample", list: "checkout", key: "cart", title: "Keep the cart when a payment fails"}
  ) {
    ...Outcome
  }
  typo: saveTask(
    input: {project: "sample", list: "checkout", key: "typo", title: "Fix the typo in the receipt"}
  ) {
    ...Outcome
  }
  search: saveTask(
    input: {project: "sample", list: "bugs", key: "accents", title: "Search ignores accents"}
  ) {
    ...Outcome
  }
  checkoutDefaults: setListOverride(
    input: {project: "sample", list: "checkout", agent: $agent, model: $strong, instructions: "Never touch migrations.", keepInherited: true}
  ) {
    ...Outcome
  }
  bugDefaults: setListOverride(
    input: {project: "sample", list: "bugs", agent: $agent}
  ) {
    ...Outcome
  }
  typoSettings: setTaskOverride(
    input: {project: "sample", task: "typo", model: $quick}
  ) {
    ...Outcome
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<FillSampleMutation, FillSampleMutationVariables>;