import { joinPrompt, PromptTooLargeError, type Variables } from "@reins/prompt/fill";
import { createFiller } from "@reins/prompt/filler";
import { fillTemplate, type Filled, type Template } from "@reins/prompt/template";
import { ReinsError, type Problem } from "../errors.ts";
import type { AnswerFieldsFragment, ConfigFieldsFragment } from "../generated/operations.ts";
import { deepFreeze } from "./deep-freeze.ts";
import type { Config, Reader } from "./types.ts";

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

/** One answer for a scope, from the server or the cache file, and the configs that variables make of it. */
export class Answer<Settings> {
  /** As it was given, with no variables filled in here. */
  readonly config: Config<Settings>;

  readonly #fields: ConfigFieldsFragment;
  readonly #shown: Omit<Config, "settings">;
  readonly #readSettings: PropertyDescriptor;
  /** Null where the server has to fill the texts. Made at the first read with variables. */
  #filler: ((variables: Variables) => Filled<Problem>) | null | undefined;

  constructor(
    given: AnswerFieldsFragment | ConfigFieldsFragment,
    reader: Reader<Settings>,
    { stale } = { stale: false },
  ) {
    this.#fields = given;
    this.#shown = shownFields(given, stale);
    Object.values(this.#shown).forEach(deepFreeze);
    let settings: Settings | undefined;
    this.#readSettings = { value: () => (settings ??= reader.toSettings(valuesOf(given), given.problems)) };
    this.config = this.#toConfig({ ...this.#shown });
  }

  /** Undefined where filling here wouldn't give the server's answer, as when the texts are hidden from the token. */
  fill(variables: Variables): Config<Settings> | undefined {
    if (this.#filler === undefined) this.#filler = fillerFor(this.#fields);
    if (!this.#filler) return undefined;
    try {
      const { basePrompt, instructions, systemPrompt, messages, hash, problems } = this.#filler(variables);
      for (const message of messages) Object.freeze(message);
      Object.freeze(messages);
      Object.freeze(problems);
      return this.#toConfig({
        ...this.#shown,
        basePrompt,
        instructions,
        systemPrompt,
        messages,
        hash,
        problems,
      });
    } catch (error) {
      if (error instanceof PromptTooLargeError) throw new ReinsError("LIMIT_EXCEEDED", error.message);
      throw error;
    }
  }

  #toConfig(shown: Omit<Config, "settings">): Config<Settings> {
    Object.defineProperty(shown, READ_SETTINGS, this.#readSettings);
    return Object.freeze(Object.defineProperty(shown, "settings", SETTINGS)) as Config<Settings>;
  }
}

export function hasHiddenText({ promptParts, messages }: ConfigFieldsFragment): boolean {
  return promptParts.some(({ text }) => text === null) || messages.some(({ content }) => content === null);
}

/** Field by field, so that nothing else of an answer is shown, and every config has the same shape. */
function shownFields(
  given: AnswerFieldsFragment | ConfigFieldsFragment,
  stale: boolean,
): Omit<Config, "settings"> {
  const { promptParts } = given;
  return {
    hash: "hash" in given ? given.hash : given.templateHash,
    templateHash: given.templateHash,
    enabled: given.enabled,
    revision: given.revision,
    stale,
    agent: given.agent,
    model: given.model,
    fallbackModels: given.fallbackModels,
    parameters: given.parameters,
    basePrompt: joinVisible(promptParts.filter(({ layer }) => layer.kind === "BLUEPRINT")),
    instructions: joinVisible(promptParts.filter(({ layer }) => layer.kind !== "BLUEPRINT")),
    systemPrompt: joinVisible(promptParts),
    messages: given.messages,
    promptHidden: hasHiddenText(given),
    variables: given.variables,
    outputSchema: given.outputSchema,
    tools: given.tools,
    disallowedTools: given.disallowedTools,
    permissionMode: given.permissionMode,
    needsHooks: given.needsHooks,
    values: given.values,
    workingDir: given.workingDir,
    commitType: given.commitType,
    problems: given.problems,
  };
}

/** A text with a hidden part is null as a whole, as on the server. */
function joinVisible(parts: { text: string | null }[]): string | null {
  return parts.every((part): part is { text: string } => part.text !== null) ? joinPrompt(parts) : null;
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
