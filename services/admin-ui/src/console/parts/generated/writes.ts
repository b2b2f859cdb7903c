/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Outcome_BlueprintPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_BulkPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_DeletePayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ErasePayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ListPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ModelPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_OverridePayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ProfilePayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ProjectPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ProposalPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_RecordRunsPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_ReviewRulePayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_RunPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_SignOutPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_SnippetPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_SyncBoardPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_TaskPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_TokenPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type Outcome_WebhookPayload_Fragment = { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> };

export type OutcomeFragment =
  | Outcome_BlueprintPayload_Fragment
  | Outcome_BulkPayload_Fragment
  | Outcome_DeletePayload_Fragment
  | Outcome_ErasePayload_Fragment
  | Outcome_ListPayload_Fragment
  | Outcome_ModelPayload_Fragment
  | Outcome_OverridePayload_Fragment
  | Outcome_ProfilePayload_Fragment
  | Outcome_ProjectPayload_Fragment
  | Outcome_ProposalPayload_Fragment
  | Outcome_RecordRunsPayload_Fragment
  | Outcome_ReviewRulePayload_Fragment
  | Outcome_RunPayload_Fragment
  | Outcome_SignOutPayload_Fragment
  | Outcome_SnippetPayload_Fragment
  | Outcome_SyncBoardPayload_Fragment
  | Outcome_TaskPayload_Fragment
  | Outcome_TokenPayload_Fragment
  | Outcome_WebhookPayload_Fragment
;

export type Warned_BlueprintPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_BulkPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_DeletePayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ErasePayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ListPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ModelPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_OverridePayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ProfilePayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ProjectPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ProposalPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_RecordRunsPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_ReviewRulePayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_RunPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_SignOutPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_SnippetPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_SyncBoardPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_TaskPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_TokenPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type Warned_WebhookPayload_Fragment = { warnings: Array<{ code: string, message: string }> };

export type WarnedFragment =
  | Warned_BlueprintPayload_Fragment
  | Warned_BulkPayload_Fragment
  | Warned_DeletePayload_Fragment
  | Warned_ErasePayload_Fragment
  | Warned_ListPayload_Fragment
  | Warned_ModelPayload_Fragment
  | Warned_OverridePayload_Fragment
  | Warned_ProfilePayload_Fragment
  | Warned_ProjectPayload_Fragment
  | Warned_ProposalPayload_Fragment
  | Warned_RecordRunsPayload_Fragment
  | Warned_ReviewRulePayload_Fragment
  | Warned_RunPayload_Fragment
  | Warned_SignOutPayload_Fragment
  | Warned_SnippetPayload_Fragment
  | Warned_SyncBoardPayload_Fragment
  | Warned_TaskPayload_Fragment
  | Warned_TokenPayload_Fragment
  | Warned_WebhookPayload_Fragment
;

export type UndoMutationVariables = Exact<{
  revision: number;
}>;


export type UndoMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type PreviewUndoMutationVariables = Exact<{
  revision: number;
}>;


export type PreviewUndoMutation = { result: { changeCount: number, revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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
export const OutcomeFragmentDoc = new TypedDocumentString(`
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}
    `, {"fragmentName":"Outcome"}) as unknown as TypedDocumentString<OutcomeFragment, unknown>;
export const WarnedFragmentDoc = new TypedDocumentString(`
    fragment Warned on Payload {
  warnings {
    code
    message
  }
}
    `, {"fragmentName":"Warned"}) as unknown as TypedDocumentString<WarnedFragment, unknown>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($revision: Revision!) {
  result: revert(input: {revision: $revision}) {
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
}`) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const PreviewUndoDocument = new TypedDocumentString(`
    mutation PreviewUndo($revision: Revision!) {
  result: revert(input: {revision: $revision, dryRun: true}) {
    ...Outcome
    changeCount
  }
}
    fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<PreviewUndoMutation, PreviewUndoMutationVariables>;