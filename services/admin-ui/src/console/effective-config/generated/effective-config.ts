/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> =
  T | { [P in keyof T]?: P extends " $fragmentName" | "__typename" ? T[P] : never };
import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
/** The layers of the cascade, from the furthest to the nearest. The nearest that sets a field wins. */
export type LayerKind =
  /** The agent's own definition. */
  | "BLUEPRINT"
  /** The global override. */
  | "GLOBAL"
  /** A global profile of the agent. */
  | "GLOBAL_PROFILE"
  /** The list's override. */
  | "LIST"
  /** A retired model giving way to its replacement. Its key is the retired model. */
  | "MODEL_REPLACEMENT"
  /** The project's override. */
  | "PROJECT"
  /** The project's profile of the agent. */
  | "PROJECT_PROFILE"
  /** The request's own `blueprint` and `profile`. */
  | "REQUEST"
  /** The defaults in the agent's settings schema. */
  | "SCHEMA_DEFAULT"
  /** The task's override. */
  | "TASK";

export type EffectiveConfigQueryVariables = Exact<{
  project?: string | null | undefined;
  list?: string | null | undefined;
  task?: string | null | undefined;
}>;

export type EffectiveConfigQuery = {
  effectiveConfig: {
    enabled: boolean;
    model: string | null;
    agent: { blueprintKey: string; name: string; icon: string } | null;
    promptParts: Array<{ text: string | null; layer: { kind: LayerKind } }>;
    origins: Array<{
      path: string;
      candidates: Array<{ value: unknown; used: boolean; layer: { kind: LayerKind } }>;
    }>;
    problems: Array<{ message: string }>;
  } | null;
};

export type AgentColorQueryVariables = Exact<{
  key: string;
}>;

export type AgentColorQuery = { blueprint: { color: string | null } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>["__apiType"]>;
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

export const EffectiveConfigDocument = new TypedDocumentString(`
    query EffectiveConfig($project: ID, $list: ID, $task: ID) {
  effectiveConfig(project: $project, list: $list, task: $task) {
    enabled
    model
    agent {
      blueprintKey
      name
      icon
    }
    promptParts {
      text
      layer {
        kind
      }
    }
    origins {
      path
      candidates {
        value
        used
        layer {
          kind
        }
      }
    }
    problems {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<EffectiveConfigQuery, EffectiveConfigQueryVariables>;
export const AgentColorDocument = new TypedDocumentString(`
    query AgentColor($key: ID!) {
  blueprint(key: $key) {
    color
  }
}
    `) as unknown as TypedDocumentString<AgentColorQuery, AgentColorQueryVariables>;
