/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The kinds of record. Expect more in later releases. */
export type ChangeKind =
  /** A project's switch for one agent. */
  | 'AGENT_TOGGLE'
  /** A blueprint's version, or the state of its file or workers. */
  | 'BLUEPRINT'
  /** The erasing of a project or a subject. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'ERASURE'
  /** A list. */
  | 'LIST'
  /** What a model costs. Included only when `kinds` asks for it. */
  | 'MODEL_PRICE'
  /** A retired model, and the one that takes its place. */
  | 'MODEL_REPLACEMENT'
  /** An override. The change's keys say whose. */
  | 'OVERRIDE'
  /** A profile. */
  | 'PROFILE'
  /** A project. */
  | 'PROJECT'
  /** A proposal, with its reviews and the state of its trial. Included only when `kinds` asks for it, and in a webhook's usual kinds. */
  | 'PROPOSAL'
  /** The global review rule, or a project's. Included only when `kinds` asks for it. */
  | 'REVIEW_RULE'
  /** A run, or all that one `recordRuns` stored in a project. Included only when `kinds` asks for it. */
  | 'RUN'
  /** A snippet's global text, or a project's own. */
  | 'SNIPPET'
  /** A task. */
  | 'TASK'
  /** A token. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'TOKEN'
  /** A trial under way, in one project or in all. It shows a token that is limited to projects only the proposal's number. */
  | 'TRIAL'
  /** A webhook. Shown only to ADMIN, and only when `kinds` asks for it. */
  | 'WEBHOOK';

/** The input of `closeProposal`. */
export type CloseProposalInput = {
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** A guard to set. */
export type GuardInput = {
  /** `failureRate`, `durationMs`, `cost`, `tokens` or `score:<name>`. */
  metric: string;
  /** 0.2 lets the metric be worse by a fifth of the control's mean. 0 unless given. */
  tolerance?: number | null | undefined;
};

/** The input of `releaseProposal`. */
export type ReleaseProposalInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: number | null | undefined;
  /** Releases it without its approvals. That takes ADMIN and a note, shows in the history, and never overrules a conflict. */
  force?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** The input of `saveProposal`. */
export type SaveProposalInput = {
  /** More about it, as plain text. */
  description?: string | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Your own name for it, such as a branch's. Where a proposal of the same project has this key and hasn't ended, that one is saved, and no new one made. */
  key?: string | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Keeps a new proposal to this project's records. A limited token must name one. */
  project?: string | null | undefined;
  /** The proposal's number. Without it, a new one is made. */
  proposal?: number | null | undefined;
  /** What it is for, in a few words. A new one needs it. */
  title?: string | null | undefined;
};

/** The input of `setTrial`. */
export type SetTrialInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** Below 100%, the failure rate unless given, or those that the trial under way has. An empty list sets none. At 100% there can be none. */
  guards?: Array<GuardInput> | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Of the units, from 0.01 to 100. Raising it keeps all who were in. */
  percent: number;
  /** Where to serve it. Null for all, as a new trial has unless given. */
  projects?: Array<string> | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

/** The input of `stopTrial`. */
export type StopTrialInput = {
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

/** The input of `withdrawChange`. */
export type WithdrawChangeInput = {
  /** The proposal's revision, as you saw it. Refuses with `CONFLICT` if its changes have been edited since. */
  expectedRevision?: number | null | undefined;
  /** The change's `key`. */
  key: string;
  /** The change's `kind`. */
  kind: ChangeKind;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** The proposal's number. */
  proposal: number;
};

export type DescribeProposalMutationVariables = Exact<{
  input: SaveProposalInput;
}>;


export type DescribeProposalMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

export type WithdrawChangeMutationVariables = Exact<{
  input: WithdrawChangeInput;
}>;


export type WithdrawChangeMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

export type SetTrialMutationVariables = Exact<{
  input: SetTrialInput;
}>;


export type SetTrialMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

export type StopTrialMutationVariables = Exact<{
  input: StopTrialInput;
}>;


export type StopTrialMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

export type ReleaseProposalMutationVariables = Exact<{
  input: ReleaseProposalInput;
}>;


export type ReleaseProposalMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

export type CloseProposalMutationVariables = Exact<{
  input: CloseProposalInput;
}>;


export type CloseProposalMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string }>, warnings: Array<{ severity: Severity, message: string }> } };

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

export const DescribeProposalDocument = new TypedDocumentString(`
    mutation DescribeProposal($input: SaveProposalInput!) {
  result: saveProposal(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<DescribeProposalMutation, DescribeProposalMutationVariables>;
export const WithdrawChangeDocument = new TypedDocumentString(`
    mutation WithdrawChange($input: WithdrawChangeInput!) {
  result: withdrawChange(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<WithdrawChangeMutation, WithdrawChangeMutationVariables>;
export const SetTrialDocument = new TypedDocumentString(`
    mutation SetTrial($input: SetTrialInput!) {
  result: setTrial(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<SetTrialMutation, SetTrialMutationVariables>;
export const StopTrialDocument = new TypedDocumentString(`
    mutation StopTrial($input: StopTrialInput!) {
  result: stopTrial(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<StopTrialMutation, StopTrialMutationVariables>;
export const ReleaseProposalDocument = new TypedDocumentString(`
    mutation ReleaseProposal($input: ReleaseProposalInput!) {
  result: releaseProposal(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<ReleaseProposalMutation, ReleaseProposalMutationVariables>;
export const CloseProposalDocument = new TypedDocumentString(`
    mutation CloseProposal($input: CloseProposalInput!) {
  result: closeProposal(input: $input) {
    ...ProposalOutcome
  }
}
    fragment ProposalOutcome on ProposalPayload {
  revision
  errors {
    code
    message
  }
  warnings {
    severity
    message
  }
}`) as unknown as TypedDocumentString<CloseProposalMutation, CloseProposalMutationVariables>;