import type { Message } from "@reins/prompt/fill";
import type { ModelParameters } from "@reins/prompt/parameters";
import type { z } from "zod";
import type { Category } from "../types.ts";

/** The schema of an agent that has no settings, or no deployment fields. */
export type NoFields = z.ZodObject<Record<never, never>>;

/** What an agent's definition and its registration say in the same way. */
interface Description {
  /** What scopes and profiles call the agent. */
  key: string;
  name: string;
  description?: string;
  /** The name of a Lucide icon. */
  icon?: string;
  color?: string;
  category?: Category;
  tags?: string[];
  prompt?: string;
  model?: string;
  /** The models to try, in order, when `model` fails. */
  fallbackModels?: string[];
  /** What the model is called with, unless a layer sets otherwise. */
  parameters?: ModelParameters;
  /** The only tools that it may use. Leave it out for no restriction; an empty list means no tools. */
  tools?: string[];
  disallowedTools?: string[];
  /** The `{name}` placeholders that every run must fill. */
  variables?: string[];
  /** With false, each project has to switch the agent on. */
  enabledByDefault?: boolean;
}

interface Translation {
  name?: string;
  description?: string;
}

/** Events by name, each with the schema of its payload. The schema's description is the event's. */
export type Events = Record<string, z.ZodType>;

/** Steps are joined by the names of the events that they emit and accept. */
export interface Step {
  description?: string;
  accepts: string[];
  emits: string[];
}

/** A role is spelt as the providers' SDKs do, or as a config's `messages` do. */
interface MessageOption {
  role: Lowercase<Message["role"]> | Message["role"];
  content: string;
}

export interface AgentOptions<
  Settings extends z.ZodObject,
  Deployment extends z.ZodObject,
> extends Description {
  /** Turns such as worked examples, which come after the prompt and before the caller's own. */
  messages?: readonly MessageOption[];
  /** The form of the answer: a Zod schema, or a JSON Schema. */
  outputSchema?: z.core.$ZodType | Record<string, unknown>;
  /** The name and description by locale. */
  translations?: Record<string, Translation>;
  /** What administrators may set. It gives the form, the validation and the type. */
  settings?: Settings;
  /** What the worker is given when it starts. Neither the schema nor the values reach the server. */
  deployment?: Deployment;
  startEvents?: Events;
  stopEvents?: Events;
  /** The workflow's steps by name. */
  steps?: Record<string, Step>;
}

export interface EventSpec {
  name: string;
  description?: string;
  schema: Record<string, unknown>;
}

/** The input of `registerBlueprint`, as plain JSON. */
export interface Registration extends Omit<Description, "parameters"> {
  messages?: Message[];
  parameters?: Record<string, unknown>;
  outputSchema?: Record<string, unknown>;
  translations?: (Translation & { locale: string })[];
  settingsSchema?: Record<string, unknown>;
  startEvents?: EventSpec[];
  stopEvents?: EventSpec[];
  steps?: (Step & { name: string })[];
}

export interface Agent<
  Settings extends z.ZodObject = z.ZodObject,
  Deployment extends z.ZodObject = z.ZodObject,
> {
  readonly key: string;
  readonly registration: Registration;
  readonly settings: Settings;
  readonly deployment: Deployment;
}

/** What a worker of this agent gets as `settings`: its settings and its deployment fields. */
export type SettingsOf<A extends Agent> = Readonly<Fields<A["settings"]> & Fields<A["deployment"]>>;

/** What a worker of this agent must be given when it registers. */
export type DeploymentOf<A extends Agent> = z.input<A["deployment"]>;

/** Zod gives an empty object an index signature, under which any name would compile. */
type Fields<Schema> = z.output<Schema> extends Record<string, never> ? unknown : z.output<Schema>;
