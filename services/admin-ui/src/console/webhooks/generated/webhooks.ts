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

/** The input of `saveWebhook`. */
export type SaveWebhookInput = {
  /** Goes on from this revision, to skip commits or get them again. A new webhook starts at the newest. */
  after?: number | null | undefined;
  /** True unless given. Switched on again, it goes on from where it was. */
  enabled?: boolean | null | undefined;
  /** Refuses the write with `CONFLICT` unless this is the record's revision. 0 means only if there is none. */
  expectedRevision?: number | null | undefined;
  /** `STANDARD` unless given. */
  format?: WebhookFormat | null | undefined;
  /** Your own name for it. */
  key: string;
  /** The kinds of record that it is told of. Null means those that `history` shows unasked, and `PROPOSAL`. */
  kinds?: Array<ChangeKind> | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Limits it to what a VIEWER of this project sees. Null means all. */
  project?: string | null | undefined;
  /** Makes a new signing secret. The old one signs too for 24 hours. */
  rotateSecret?: boolean | null | undefined;
  /** Where to send, by http or https. It is stored encrypted, and never shown again. */
  url?: string | null | undefined;
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

/** What a webhook is sent. */
export type WebhookFormat =
  /** One line with a link to the console, for a Slack incoming webhook. */
  | 'SLACK'
  /** JSON that names the commit, signed as the Standard Webhooks specification says. */
  | 'STANDARD';

export type AttemptFragment = { revision: number, at: string, isTest: boolean, status: number | null, durationMs: number, error: string | null };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { revision: number, webhooks: Array<{ id: string, key: string, revision: number, origin: string, format: WebhookFormat, projectKey: string | null, projectIsGone: boolean, kinds: Array<ChangeKind> | null, enabled: boolean, offReason: string | null, deliveredUpTo: number, failingSince: string | null, nextAttemptAt: string | null }> };

export type CommitTimeQueryVariables = Exact<{
  revision: number;
}>;


export type CommitTimeQuery = { commit: { at: string } | null };

export type WebhookAttemptsQueryVariables = Exact<{
  id: string;
}>;


export type WebhookAttemptsQuery = { node:
    | { attempts: Array<{ revision: number, at: string, isTest: boolean, status: number | null, durationMs: number, error: string | null }> }
    | Record<PropertyKey, never>
   | null };

export type SaveWebhookMutationVariables = Exact<{
  input: SaveWebhookInput;
}>;


export type SaveWebhookMutation = { result: { secret: string | null, revision: number | null, warnings: Array<{ severity: Severity, message: string }>, errors: Array<{ code: string, message: string, path: string | null }> } };

export type TestWebhookMutationVariables = Exact<{
  key: string;
}>;


export type TestWebhookMutation = { result: { revision: number | null, attempt: { revision: number, at: string, isTest: boolean, status: number | null, durationMs: number, error: string | null } | null, errors: Array<{ code: string, message: string, path: string | null }> } };

export type DeleteWebhookMutationVariables = Exact<{
  key: string;
  revision: number;
}>;


export type DeleteWebhookMutation = { result: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }> } };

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
export const AttemptFragmentDoc = new TypedDocumentString(`
    fragment Attempt on WebhookAttempt {
  revision
  at
  isTest
  status
  durationMs
  error
}
    `, {"fragmentName":"Attempt"}) as unknown as TypedDocumentString<AttemptFragment, unknown>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks {
  revision
  webhooks {
    id
    key
    revision
    origin
    format
    projectKey
    projectIsGone
    kinds
    enabled
    offReason
    deliveredUpTo
    failingSince
    nextAttemptAt
  }
}
    `) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const CommitTimeDocument = new TypedDocumentString(`
    query CommitTime($revision: Revision!) {
  commit(revision: $revision) {
    at
  }
}
    `) as unknown as TypedDocumentString<CommitTimeQuery, CommitTimeQueryVariables>;
export const WebhookAttemptsDocument = new TypedDocumentString(`
    query WebhookAttempts($id: ID!) {
  node(id: $id) {
    ... on Webhook {
      attempts(first: 100) {
        ...Attempt
      }
    }
  }
}
    fragment Attempt on WebhookAttempt {
  revision
  at
  isTest
  status
  durationMs
  error
}`) as unknown as TypedDocumentString<WebhookAttemptsQuery, WebhookAttemptsQueryVariables>;
export const SaveWebhookDocument = new TypedDocumentString(`
    mutation SaveWebhook($input: SaveWebhookInput!) {
  result: saveWebhook(input: $input) {
    ...Outcome
    secret
    warnings {
      severity
      message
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
}`) as unknown as TypedDocumentString<SaveWebhookMutation, SaveWebhookMutationVariables>;
export const TestWebhookDocument = new TypedDocumentString(`
    mutation TestWebhook($key: ID!) {
  result: testWebhook(input: {key: $key}) {
    ...Outcome
    attempt {
      ...Attempt
    }
  }
}
    fragment Attempt on WebhookAttempt {
  revision
  at
  isTest
  status
  durationMs
  error
}
fragment Outcome on Payload {
  revision
  errors {
    code
    message
    path
  }
}`) as unknown as TypedDocumentString<TestWebhookMutation, TestWebhookMutationVariables>;
export const DeleteWebhookDocument = new TypedDocumentString(`
    mutation DeleteWebhook($key: ID!, $revision: Revision!) {
  result: deleteWebhook(input: {key: $key, expectedRevision: $revision}) {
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
}`) as unknown as TypedDocumentString<DeleteWebhookMutation, DeleteWebhookMutationVariables>;