/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The layers of the cascade, from the furthest to the nearest. The nearest that sets a field wins. */
export type LayerKind =
  /** The agent's own definition. */
  | 'BLUEPRINT'
  /** The global override. */
  | 'GLOBAL'
  /** A global profile of the agent. */
  | 'GLOBAL_PROFILE'
  /** The list's override. */
  | 'LIST'
  /** A retired model giving way to its replacement. Its key is the retired model. */
  | 'MODEL_REPLACEMENT'
  /** The project's override. */
  | 'PROJECT'
  /** The project's profile of the agent. */
  | 'PROJECT_PROFILE'
  /** The request's own `blueprint` and `profile`. */
  | 'REQUEST'
  /** The defaults in the agent's settings schema. */
  | 'SCHEMA_DEFAULT'
  /** The task's override. */
  | 'TASK';

/** US dollars for a million tokens. */
export type ModelPriceInput = {
  /** For cached input tokens. Without it, they cost as much as the others. */
  cachedInput?: number | null | undefined;
  /** For input tokens that weren't cached. */
  input: number;
  /** For output tokens. */
  output: number;
};

/** Where a model's price comes from. */
export type PriceSource =
  /** The LiteLLM proxy, since Reins has no price of its own. */
  | 'LITELLM'
  /** `setModelPrice`, or a document. */
  | 'REINS';

/** The input of `replaceModel`. */
export type ReplaceModelInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** The model to retire. */
  from: string;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** Null ends the replacement. Chains are followed, and a circle is refused. */
  to?: string | null | undefined;
};

export type PricedFragment = { name: string, priceSource: PriceSource | null, price: { input: number, cachedInput: number | null, output: number } | null };

export type ListedFragment = { label: string, provider: string | null, mode: string | null, name: string, priceSource: PriceSource | null, price: { input: number, cachedInput: number | null, output: number } | null };

export type ModelsInUseQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelsInUseQuery = { models: Array<{ label: string, provider: string | null, mode: string | null, name: string, priceSource: PriceSource | null, price: { input: number, cachedInput: number | null, output: number } | null }>, pricedModels: Array<{ label: string, provider: string | null, mode: string | null, name: string, priceSource: PriceSource | null, price: { input: number, cachedInput: number | null, output: number } | null }>, modelUsage: Array<{ model: string, replacedBy: string | null, count: number }> };

export type ModelPricesQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelPricesQuery = { models: Array<{ name: string, priceSource: PriceSource | null, price: { input: number, cachedInput: number | null, output: number } | null }>, pricedModels: Array<{ priceRevision: number, name: string, priceSource: PriceSource | null, price: { input: number, cachedInput: number | null, output: number } | null }> };

export type SetModelPriceMutationVariables = Exact<{
  model: string;
  price?: ModelPriceInput | null | undefined;
  note?: string | null | undefined;
  revision: number;
}>;


export type SetModelPriceMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type ReplacementQueryVariables = Exact<{
  model: string;
}>;


export type ReplacementQuery = { modelUsage: Array<{ replacedBy: string | null, replacementRevision: number }> };

export type ModelPlacesQueryVariables = Exact<{
  model: string;
}>;


export type ModelPlacesQuery = { modelUsage: Array<{ count: number, places: Array<{ layer: LayerKind, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, path: string }> }> };

export type PreviewReplacementMutationVariables = Exact<{
  from: string;
  to?: string | null | undefined;
}>;


export type PreviewReplacementMutation = { result: { revision: number | null, impact: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string }> } };

export type ReplaceModelMutationVariables = Exact<{
  input: ReplaceModelInput;
}>;


export type ReplaceModelMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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
export const PricedFragmentDoc = new TypedDocumentString(`
    fragment Priced on Model {
  name
  price {
    input
    cachedInput
    output
  }
  priceSource
}
    `, {"fragmentName":"Priced"}) as unknown as TypedDocumentString<PricedFragment, unknown>;
export const ListedFragmentDoc = new TypedDocumentString(`
    fragment Listed on Model {
  ...Priced
  label
  provider
  mode
}
    fragment Priced on Model {
  name
  price {
    input
    cachedInput
    output
  }
  priceSource
}`, {"fragmentName":"Listed"}) as unknown as TypedDocumentString<ListedFragment, unknown>;
export const ModelsInUseDocument = new TypedDocumentString(`
    query ModelsInUse {
  models {
    ...Listed
  }
  pricedModels {
    ...Listed
  }
  modelUsage {
    model
    replacedBy
    count
  }
}
    fragment Priced on Model {
  name
  price {
    input
    cachedInput
    output
  }
  priceSource
}
fragment Listed on Model {
  ...Priced
  label
  provider
  mode
}`) as unknown as TypedDocumentString<ModelsInUseQuery, ModelsInUseQueryVariables>;
export const ModelPricesDocument = new TypedDocumentString(`
    query ModelPrices {
  models {
    ...Priced
  }
  pricedModels {
    ...Priced
    priceRevision
  }
}
    fragment Priced on Model {
  name
  price {
    input
    cachedInput
    output
  }
  priceSource
}`) as unknown as TypedDocumentString<ModelPricesQuery, ModelPricesQueryVariables>;
export const SetModelPriceDocument = new TypedDocumentString(`
    mutation SetModelPrice($model: String!, $price: ModelPriceInput, $note: String, $revision: Revision!) {
  result: setModelPrice(
    input: {model: $model, price: $price, note: $note, expectedRevision: $revision}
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
}`) as unknown as TypedDocumentString<SetModelPriceMutation, SetModelPriceMutationVariables>;
export const ReplacementDocument = new TypedDocumentString(`
    query Replacement($model: String!) {
  modelUsage(model: $model) {
    replacedBy
    replacementRevision
  }
}
    `) as unknown as TypedDocumentString<ReplacementQuery, ReplacementQueryVariables>;
export const ModelPlacesDocument = new TypedDocumentString(`
    query ModelPlaces($model: String!) {
  modelUsage(model: $model) {
    count
    places(first: 100) {
      ...PlaceFields
    }
  }
}
    fragment PlaceFields on Place {
  layer
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  path
}`) as unknown as TypedDocumentString<ModelPlacesQuery, ModelPlacesQueryVariables>;
export const PreviewReplacementDocument = new TypedDocumentString(`
    mutation PreviewReplacement($from: String!, $to: String) {
  result: replaceModel(input: {from: $from, to: $to, dryRun: true}) {
    ...Outcome
    ...Warned
    impact {
      ...ImpactFields
    }
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}
fragment Warned on Payload {
  warnings {
    code
    message
  }
}
fragment ImpactFields on Impact {
  changed
  changedAgents
  changedTasks
  shieldedTasks
  targets(first: 30) {
    projectKey
    listKey
    taskKey
    blueprintKey
    differences {
      path
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<PreviewReplacementMutation, PreviewReplacementMutationVariables>;
export const ReplaceModelDocument = new TypedDocumentString(`
    mutation ReplaceModel($input: ReplaceModelInput!) {
  result: replaceModel(input: $input) {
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
}`) as unknown as TypedDocumentString<ReplaceModelMutation, ReplaceModelMutationVariables>;