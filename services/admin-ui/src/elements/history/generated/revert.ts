/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What happened to a record. */
export type ChangeAction =
  /** It is new. */
  | 'CREATED'
  /** It is gone. */
  | 'DELETED'
  /** Some of its fields changed. */
  | 'UPDATED';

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

/** One side of a difference. */
export type DifferenceSide =
  /** The new value. */
  | 'AFTER'
  /** The earlier value. */
  | 'BEFORE';

/** The input of `revert`. */
export type RevertInput = {
  /** Gives the errors, warnings and impact of the write, stores nothing, and returns no record. With `REVIEW_REQUIRED`, the impact is still given. */
  dryRun?: boolean | null | undefined;
  /** Reverts although the same fields have changed again since. Otherwise `CONFLICT`, for each of them. */
  force?: boolean | null | undefined;
  /** Why. It is kept with the commit. */
  note?: string | null | undefined;
  /** Writes into the open proposal with this number, and leaves the live records alone. The payload shows the record as proposed, and the impact of the whole proposal. */
  proposal?: number | null | undefined;
  /** The commit to undo. */
  revision: number;
};

/** How bad a problem is. */
export type Severity =
  /** The write was refused, or the file didn't load. */
  | 'ERROR'
  /** It worked, and deserves a look. */
  | 'WARNING';

export type PreviewRevertMutationVariables = Exact<{
  revision: number;
  force: boolean;
}>;


export type PreviewRevertMutation = { revert: { changeCount: number, errors: Array<{ code: string, severity: Severity, message: string }>, warnings: Array<{ code: string, severity: Severity, message: string }>, changes: Array<{ kind: ChangeKind, action: ChangeAction, projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, profileKey: string | null, snippetKey: string | null, webhookKey: string | null, model: string | null, proposal: number | null, versions: Array<{ version: string, number: number }>, differences: Array<{ path: string, before: unknown, after: unknown, setToNull: DifferenceSide | null }> }>, impact: { changed: number, changedAgents: number, changedTasks: number, shieldedTasks: number, targets: Array<{ projectKey: string | null, listKey: string | null, taskKey: string | null, blueprintKey: string | null, differences: Array<{ path: string, before: unknown, after: unknown }> }> } | null } };

export type RevertMutationVariables = Exact<{
  input: RevertInput;
}>;


export type RevertMutation = { revert: { revision: number | null, errors: Array<{ code: string, message: string, path: string | null }>, warnings: Array<{ code: string, message: string }> } };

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

export const PreviewRevertDocument = new TypedDocumentString(`
    mutation PreviewRevert($revision: Revision!, $force: Boolean!) {
  revert(input: {revision: $revision, force: $force, dryRun: true}) {
    errors {
      code
      severity
      message
    }
    warnings {
      code
      severity
      message
    }
    changeCount
    changes(first: 20) {
      ...Logged
    }
    impact {
      ...ImpactFields
    }
  }
}
    fragment Logged on Change {
  kind
  action
  projectKey
  listKey
  taskKey
  blueprintKey
  profileKey
  snippetKey
  webhookKey
  model
  proposal
  versions {
    version
    number
  }
  differences {
    path
    before
    after
    setToNull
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
}`) as unknown as TypedDocumentString<PreviewRevertMutation, PreviewRevertMutationVariables>;
export const RevertDocument = new TypedDocumentString(`
    mutation Revert($input: RevertInput!) {
  revert(input: $input) {
    revision
    errors {
      code
      message
      path
    }
    warnings {
      code
      message
    }
  }
}
    `) as unknown as TypedDocumentString<RevertMutation, RevertMutationVariables>;