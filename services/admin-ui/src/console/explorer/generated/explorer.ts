/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type SampleQueryVariables = Exact<{ [key: string]: never; }>;


export type SampleQuery = { projects: { nodes: Array<{ key: string, tasks: { nodes: Array<{ key: string, running: boolean, effectiveConfig: { model: string | null, agent: { blueprintKey: string } | null, origins: Array<{ path: string, candidates: Array<{ locked: boolean }> }> } }> } }> }, blueprints: { nodes: Array<{ key: string }> }, models: Array<{ name: string }> };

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

export const SampleDocument = new TypedDocumentString(`
    query Sample {
  projects(first: 10) {
    nodes {
      key
      tasks(first: 20) {
        nodes {
          key
          running
          effectiveConfig {
            model
            agent {
              blueprintKey
            }
            origins {
              path
              candidates {
                locked
              }
            }
          }
        }
      }
    }
  }
  blueprints(first: 1) {
    nodes {
      key
    }
  }
  models(mode: "chat") {
    name
  }
}
    `) as unknown as TypedDocumentString<SampleQuery, SampleQueryVariables>;