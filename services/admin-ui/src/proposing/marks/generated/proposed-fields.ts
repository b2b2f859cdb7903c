/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Where a proposal stands. */
export type ProposalStatus =
  /** It was given up. */
  | 'CLOSED'
  /** Some requests get it. Its changes can't be edited meanwhile. */
  | 'ON_TRIAL'
  /** It can be edited, and changes no answer. */
  | 'OPEN'
  /** Its changes have been made. */
  | 'RELEASED';

export type HeldFragment = { paths: Array<string>, proposal: { number: number, title: string, status: ProposalStatus } };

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
export const HeldFragmentDoc = new TypedDocumentString(`
    fragment Held on ProposedFields {
  paths
  proposal {
    number
    title
    status
  }
}
    `, {"fragmentName":"Held"}) as unknown as TypedDocumentString<HeldFragment, unknown>;