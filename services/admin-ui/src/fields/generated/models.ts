/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ModelsQueryVariables = Exact<{
  project?: string;
  isInProject?: boolean;
}>;


export type ModelsQuery = { models: Array<{ name: string, label: string, mode: string | null }>, retiredModels: Array<{ name: string, replacedBy: string }>, project?: { allowedModels: Array<string> | null } | null };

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

export const ModelsDocument = new TypedDocumentString(`
    query Models($project: ID! = "", $isInProject: Boolean! = false) {
  models {
    name
    label
    mode
  }
  retiredModels {
    name
    replacedBy
  }
  project(key: $project) @include(if: $isInProject) {
    allowedModels
  }
}
    `) as unknown as TypedDocumentString<ModelsQuery, ModelsQueryVariables>;