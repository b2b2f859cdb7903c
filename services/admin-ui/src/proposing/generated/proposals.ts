/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type OpenProposalsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type OpenProposalsQuery = { proposals: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, title: string, projectKey: string | null, authors: Array<{ id: string | null }> }> } };

export type ProposalSizeQueryVariables = Exact<{
  number: number;
}>;


export type ProposalSizeQuery = { proposal: { changes: { totalCount: number } } | null };

export type CreateProposalMutationVariables = Exact<{
  project?: string | null | undefined;
  title: string;
}>;


export type CreateProposalMutation = { result: { proposal: { number: number } | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type CloseEmptyProposalMutationVariables = Exact<{
  number: number;
}>;


export type CloseEmptyProposalMutation = { closeProposal: { revision: number | null } };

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

export const OpenProposalsDocument = new TypedDocumentString(`
    query OpenProposals($after: String) {
  proposals(status: [OPEN], first: 500, after: $after) {
    pageInfo {
      ...PageEnd
    }
    nodes {
      number
      title
      projectKey
      authors {
        id
      }
    }
  }
}
    fragment PageEnd on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<OpenProposalsQuery, OpenProposalsQueryVariables>;
export const ProposalSizeDocument = new TypedDocumentString(`
    query ProposalSize($number: Int!) {
  proposal(number: $number) {
    changes(first: 1) {
      totalCount
    }
  }
}
    `) as unknown as TypedDocumentString<ProposalSizeQuery, ProposalSizeQueryVariables>;
export const CreateProposalDocument = new TypedDocumentString(`
    mutation CreateProposal($project: ID, $title: String!) {
  result: saveProposal(input: {project: $project, title: $title}) {
    proposal {
      number
    }
    errors {
      code
      message
      path
    }
  }
}
    `) as unknown as TypedDocumentString<CreateProposalMutation, CreateProposalMutationVariables>;
export const CloseEmptyProposalDocument = new TypedDocumentString(`
    mutation CloseEmptyProposal($number: Int!) {
  closeProposal(input: {proposal: $number}) {
    revision
  }
}
    `) as unknown as TypedDocumentString<CloseEmptyProposalMutation, CloseEmptyProposalMutationVariables>;