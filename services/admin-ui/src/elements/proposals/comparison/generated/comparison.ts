/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Whose turn a message is. */
export type MessageRole =
  /** The model's. */
  | 'ASSISTANT'
  /** The person's, or the program's that calls the model. */
  | 'USER';

export type BehaviourFragment = { hash: string, enabled: boolean, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, systemPrompt: string | null, outputSchema: Record<string, unknown> | null, values: Record<string, unknown>, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, profileKey: string | null } | null, messages: Array<{ role: MessageRole, content: string | null }> };

export type ComparedConfigQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
  blueprint?: string | null | undefined;
  proposal?: number | null | undefined;
}>;


export type ComparedConfigQuery = { effectiveConfig: { hash: string, enabled: boolean, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, systemPrompt: string | null, outputSchema: Record<string, unknown> | null, values: Record<string, unknown>, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, workingDir: string | null, commitType: string | null, trial: { controlConfig: { hash: string, enabled: boolean, model: string | null, fallbackModels: Array<string>, parameters: Record<string, unknown>, systemPrompt: string | null, outputSchema: Record<string, unknown> | null, values: Record<string, unknown>, tools: Array<string> | null, disallowedTools: Array<string>, permissionMode: string | null, workingDir: string | null, commitType: string | null, agent: { blueprintKey: string, profileKey: string | null } | null, messages: Array<{ role: MessageRole, content: string | null }> } } | null, agent: { blueprintKey: string, profileKey: string | null } | null, messages: Array<{ role: MessageRole, content: string | null }> } | null };

export type ScopeSuggestionsQueryVariables = Exact<{
  project: string;
  list?: string | null | undefined;
  task?: string | null | undefined;
}>;


export type ScopeSuggestionsQuery = { project: { lists: { nodes: Array<{ key: string, name: string }> }, tasks: { nodes: Array<{ key: string, name: string | null }> } } | null };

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
export const BehaviourFragmentDoc = new TypedDocumentString(`
    fragment Behaviour on EffectiveConfig {
  hash
  enabled
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  parameters
  systemPrompt
  messages {
    role
    content
  }
  outputSchema
  values
  tools
  disallowedTools
  permissionMode
  workingDir
  commitType
}
    `, {"fragmentName":"Behaviour"}) as unknown as TypedDocumentString<BehaviourFragment, unknown>;
export const ComparedConfigDocument = new TypedDocumentString(`
    query ComparedConfig($project: ID, $list: ID, $task: ID, $blueprint: ID, $proposal: Int) {
  effectiveConfig(
    project: $project
    list: $list
    task: $task
    blueprint: $blueprint
    proposal: $proposal
  ) {
    ...Behaviour
    trial {
      controlConfig {
        ...Behaviour
      }
    }
  }
}
    fragment Behaviour on EffectiveConfig {
  hash
  enabled
  agent {
    blueprintKey
    profileKey
  }
  model
  fallbackModels
  parameters
  systemPrompt
  messages {
    role
    content
  }
  outputSchema
  values
  tools
  disallowedTools
  permissionMode
  workingDir
  commitType
}`) as unknown as TypedDocumentString<ComparedConfigQuery, ComparedConfigQueryVariables>;
export const ScopeSuggestionsDocument = new TypedDocumentString(`
    query ScopeSuggestions($project: ID!, $list: String, $task: String) {
  project(key: $project) {
    lists(search: $list, first: 20) {
      nodes {
        key
        name
      }
    }
    tasks(search: $task, first: 20) {
      nodes {
        key
        name: title
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ScopeSuggestionsQuery, ScopeSuggestionsQueryVariables>;