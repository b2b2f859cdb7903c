import { joinByLayer, PromptTooLargeError, type Variables } from "@reins/prompt/fill";
import { createFiller } from "@reins/prompt/filler";
import { fillTemplate, type Filled, type Template } from "@reins/prompt/template";
import { ReinsError, type Problem } from "../errors.ts";
import type { AnswerFieldsFragment, ConfigFieldsFragment } from "../generated/operations.ts";
import { deepFreeze } from "./deep-freeze.ts";
import type { Config, Reader, TrialAssignment } from "./types.ts";

const READ_SETTINGS = Symbol("readSettings");

/**
 * Not enumerable, so that logging a config shows no secret. All configs share this getter, since V8 gives an object
 * with a getter of its own a slow layout.
 */
const SETTINGS: PropertyDescriptor = {
  get(this: { [READ_SETTINGS](): unknown }) {
    return this[READ_SETTINGS]();
  },
};

/** The fields of a config that depend on its variables. */
type Variant = Pick<Config, keyof Filled>;

/** One arm's answer for a scope, from the server or the cache file, and the configs that variables make of it. */
export class Answer<Settings> {
  /** As it was given, with no variables filled in here. */
  readonly config: Config<Settings>;

  readonly #fields: ConfigFieldsFragment;
  readonly #stale: boolean;
  readonly #trial: TrialAssignment | null;
  readonly #promptHidden: boolean;
  readonly #readSettings: PropertyDescriptor;
  /** Null where the server has to fill the texts. Made at the first read with variables. */
  #filler: ((variables: Variables) => Filled<Problem>) | null | undefined;

  constructor(
    given: AnswerFieldsFragment | ConfigFieldsFragment,
    reader: Reader<Settings>,
    { stale, trial }: Pick<Config, "stale" | "trial">,
  ) {
    this.#fields = given;
    this.#stale = stale;
    this.#trial = trial;
    this.#promptHidden = hasHiddenText(given);
    let settings: Settings | undefined;
    this.#readSettings = { value: () => (settings ??= reader.toSettings(valuesOf(given), given.problems)) };
    this.config = this.#toConfig(variantAsGiven(given));
    Object.values(this.config).forEach(deepFreeze);
  }

  /** Undefined where filling here wouldn't give the server's answer, as when the texts are hidden from the token. */
  fill(variables: Variables): Config<Settings> | undefined {
    if (this.#filler === undefined) this.#filler = fillerFor(this.#fields);
    if (!this.#filler) return undefined;
    try {
      const filled = this.#filler(variables);
      for (const message of filled.messages) Object.freeze(message);
      Object.freeze(filled.messages);
      Object.freeze(filled.problems);
      return this.#toConfig(filled);
    } catch (error) {
      if (error instanceof PromptTooLargeError) throw new ReinsError("LIMIT_EXCEEDED", error.message);
      throw error;
    }
  }

  /** Field by field, so that no secret is shown. Freezing a spread would also take longer than all else in a read. */
  #toConfig(variant: Variant): Config<Settings> {
    const fields = this.#fields;
    const config: Omit<Config, "settings"> = {
      hash: variant.hash,
      templateHash: fields.templateHash,
      enabled: fields.enabled,
      revision: fields.revision,
      stale: this.#stale,
      trial: this.#trial,
      agent: fields.agent,
      model: fields.model,
      fallbackModels: fields.fallbackModels,
      parameters: fields.parameters,
      basePrompt: variant.basePrompt,
      instructions: variant.instructions,
      systemPrompt: variant.systemPrompt,
      messages: variant.messages,
      promptHidden: this.#promptHidden,
      variables: fields.variables,
      outputSchema: fields.outputSchema,
      tools: fields.tools,
      disallowedTools: fields.disallowedTools,
      permissionMode: fields.permissionMode,
      needsHooks: fields.needsHooks,
      values: fields.values,
      workingDir: fields.workingDir,
      commitType: fields.commitType,
      problems: variant.problems,
    };
    Object.defineProperty(config, READ_SETTINGS, this.#readSettings);
    return Object.freeze(Object.defineProperty(config, "settings", SETTINGS)) as Config<Settings>;
  }
}

export function hasHiddenText({ promptParts, messages }: ConfigFieldsFragment): boolean {
  return promptParts.some(({ text }) => text === null) || messages.some(({ content }) => content === null);
}

function variantAsGiven(given: AnswerFieldsFragment | ConfigFieldsFragment): Variant {
  const { promptParts, messages, problems } = given;
  return {
    hash: "hash" in given ? given.hash : given.templateHash,
    ...joinByLayer(promptParts),
    messages,
    problems,
  };
}

function fillerFor(fields: ConfigFieldsFragment): ((variables: Variables) => Filled<Problem>) | null {
  if (hasHiddenText(fields)) return null;
  const template = fields as Template<Problem>;
  // A newer server may hash a field that this client doesn't read.
  return fillTemplate(template, {}).hash === fields.templateHash ? createFiller(template) : null;
}

function valuesOf(given: AnswerFieldsFragment | ConfigFieldsFragment): Record<string, unknown> {
  if ("valuesWithSecrets" in given) {
    if (given.valuesWithSecrets) return given.valuesWithSecrets;
    throw new ReinsError("FORBIDDEN", "This token may not read an agent's secrets.");
  }
  const secrets = secretsIn(given.values, "");
  if (secrets.length === 0) return given.values;
  throw new ReinsError(
    "UNAVAILABLE",
    `This configuration is from the cache file, which holds no secrets, and its settings have one: ${secrets.join(", ")}. Until Reins answers again, the other settings are in config.values.`,
  );
}

/** The dotted names of the settings that are `{ "$secret": "…" }`. */
function secretsIn(value: unknown, name: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  if (Object.hasOwn(value, "$secret")) return [JSON.stringify(name)];
  return Object.entries(value).flatMap(([key, child]) => secretsIn(child, name ? `${name}.${key}` : key));
}
