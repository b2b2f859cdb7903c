// The one spelling of each parameter of a model call, and the values that it takes.

export const REASONING_EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export type ReasoningEffort = (typeof REASONING_EFFORTS)[number];

/** What a model is called with. Only what somebody set is there. */
export interface ModelParameters {
  temperature?: number;
  topP?: number;
  topK?: number;
  maxOutputTokens?: number;
  stopSequences?: readonly string[];
  seed?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  reasoningEffort?: ReasoningEffort;
  /** The most turns that the agent may take with its tools. */
  maxTurns?: number;
  /** Any other option, by provider and then in that provider's own spelling. */
  providerOptions?: Record<string, Record<string, unknown>>;
}

/** What a blueprint or a layer sets. Null drops the inherited value. */
export type LayerParameters = { [Name in keyof ModelParameters]?: ModelParameters[Name] | null };

export type ParameterName = Exclude<keyof ModelParameters, "providerOptions">;

export type ParameterRule =
  | { type: "number" | "integer"; minimum: number; maximum: number }
  | { type: "choice"; choices: readonly string[] }
  | { type: "texts" };

const LARGEST = Number.MAX_SAFE_INTEGER;

/** In the order in which they are stored and shown. */
export const PARAMETER_RULES: Record<ParameterName, ParameterRule> = {
  temperature: { type: "number", minimum: 0, maximum: 2 },
  topP: { type: "number", minimum: 0, maximum: 1 },
  topK: { type: "integer", minimum: 0, maximum: LARGEST },
  maxOutputTokens: { type: "integer", minimum: 1, maximum: LARGEST },
  stopSequences: { type: "texts" },
  seed: { type: "integer", minimum: -LARGEST, maximum: LARGEST },
  presencePenalty: { type: "number", minimum: -2, maximum: 2 },
  frequencyPenalty: { type: "number", minimum: -2, maximum: 2 },
  reasoningEffort: { type: "choice", choices: REASONING_EFFORTS },
  maxTurns: { type: "integer", minimum: 1, maximum: LARGEST },
};

export const PARAMETER_NAMES = Object.keys(PARAMETER_RULES) as ParameterName[];

export function isParameterName(name: string): name is ParameterName {
  return Object.hasOwn(PARAMETER_RULES, name);
}

export function fitsParameter(name: ParameterName, value: unknown): boolean {
  const rule = PARAMETER_RULES[name];
  if (rule.type === "choice") return rule.choices.includes(value as string);
  if (rule.type === "texts")
    return Array.isArray(value) && value.every((text) => typeof text === "string" && text !== "");
  if (typeof value !== "number" || (rule.type === "integer" && !Number.isInteger(value))) return false;
  return value >= rule.minimum && value <= rule.maximum;
}

/** What a parameter takes, as in "a number from 0 to 2". */
export function describeParameter(name: ParameterName): string {
  const rule = PARAMETER_RULES[name];
  if (rule.type === "choice") return `one of ${rule.choices.join(", ")}`;
  if (rule.type === "texts") return "a list of texts, none of them empty";
  const kind = rule.type === "integer" ? "a whole number" : "a number";
  if (rule.maximum < LARGEST) return `${kind} from ${rule.minimum} to ${rule.maximum}`;
  return rule.minimum > -LARGEST ? `${kind} of at least ${rule.minimum}` : kind;
}

/** Checked parameters in their one order, so that equal ones give an equal version. */
export function orderParameters(parameters: LayerParameters): LayerParameters {
  const names = [...PARAMETER_NAMES, "providerOptions"] as const;
  return Object.fromEntries(
    names.flatMap((name) => (parameters[name] === undefined ? [] : [[name, parameters[name]]])),
  );
}
