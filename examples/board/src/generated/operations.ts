/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** One list of a board. A field that is left out stays as it is. */
export type BoardListInput = {
  /** The host's own name for the list. */
  key: string | number;
  /** For people. Never blank. Null uses the key. */
  name?: string | null | undefined;
};

/** One task of a board. A field that is left out stays as it is. */
export type BoardTaskInput = {
  /** The host's own name for the task. */
  key: string | number;
  /** One of `lists`, or without `prune` any stored list. Null takes it out of its list. */
  list?: string | number | null | undefined;
  /** For people. Null clears it. */
  title?: string | null | undefined;
};

export type SyncBoardMutationVariables = Exact<{
  project: string | number;
  lists: Array<BoardListInput> | BoardListInput;
  tasks: Array<BoardTaskInput> | BoardTaskInput;
}>;


export type SyncBoardMutation = { syncBoard: { errors: Array<{ code: string, message: string }> } };

export type SaveProjectMutationVariables = Exact<{
  project: string | number;
}>;


export type SaveProjectMutation = { saveProject: { errors: Array<{ message: string }> } };

export type BadgeFragment = { model: string | null, agent: { name: string } | null };

export type BadgesSubscriptionVariables = Exact<{
  project: string | number;
}>;


export type BadgesSubscription = { effectiveConfigs: { first: boolean, complete: boolean, tasks: Array<{ key: string, config: { model: string | null, agent: { name: string } | null } | null }> } };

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
export const BadgeFragmentDoc = new TypedDocumentString(`
    fragment Badge on EffectiveConfig {
  model
  agent {
    name
  }
}
    `, {"fragmentName":"Badge"}) as unknown as TypedDocumentString<BadgeFragment, unknown>;
export const SyncBoardDocument = new TypedDocumentString(`
    mutation SyncBoard($project: ID!, $lists: [BoardListInput!]!, $tasks: [BoardTaskInput!]!) {
  syncBoard(input: {project: $project, lists: $lists, tasks: $tasks, prune: true}) {
    errors {
      code
      message
    }
  }
}
    `) as unknown as TypedDocumentString<SyncBoardMutation, SyncBoardMutationVariables>;
export const SaveProjectDocument = new TypedDocumentString(`
    mutation SaveProject($project: ID!) {
  saveProject(input: {key: $project}) {
    errors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<SaveProjectMutation, SaveProjectMutationVariables>;
export const BadgesDocument = new TypedDocumentString(`
    subscription Badges($project: ID!) {
  effectiveConfigs(project: $project) {
    first
    complete
    tasks {
      key
      config {
        ...Badge
      }
    }
  }
}
    fragment Badge on EffectiveConfig {
  model
  agent {
    name
  }
}`) as unknown as TypedDocumentString<BadgesSubscription, BadgesSubscriptionVariables>;