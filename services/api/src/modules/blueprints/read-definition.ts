import { readCategoryAndTags, readColor, type Problem } from "@reins/agent-defs/internal";
import { checkVariables } from "@reins/prompt/variables";
import { prepareSchema } from "@reins/settings/validate";
import {
  textsOf,
  withVersion,
  type Definition,
  type EventSpec,
  type WorkflowStep,
} from "../../core/definition.ts";
import { quote, Refusal, ReinsError, warning } from "../../core/errors.ts";
import {
  badInput,
  checkExactNumbers,
  checkJson,
  checkKey,
  longText,
  overLimit,
  shortText,
} from "../../core/input.ts";
import { formatBytes, LIMITS } from "../../core/limits.ts";
import { readFallbackModels, readParameters } from "../../core/parameters.ts";
import { readTranslations, type TranslationInput } from "../../core/translations.ts";
import { asProblems, isEmpty } from "../../core/values.ts";

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };
type Named<Fields> = Optional<Fields> & { name: string };

export interface DefinitionInput extends Optional<
  Omit<
    Definition,
    | "key"
    | "name"
    | "version"
    | "category"
    | "parameters"
    | "translations"
    | "startEvents"
    | "stopEvents"
    | "steps"
  >
> {
  key: string;
  name: string;
  category?: string | null;
  parameters?: Record<string, unknown> | null;
  translations?: TranslationInput[] | null;
  startEvents?: Named<EventSpec>[] | null;
  stopEvents?: Named<EventSpec>[] | null;
  steps?: Named<WorkflowStep>[] | null;
}

/** Checks a definition that was sent, and fills it in as a file's would be, so that both get one version. */
export function readDefinition(input: DefinitionInput): { definition: Definition; warnings: Problem[] } {
  checkKey(input.key, "/key");
  checkJson(input.frontMatter, "/frontMatter");
  const settings = input.settingsSchema
    ? prepareSchema(input.settingsSchema)
    : { schema: null, errors: [], warnings: [] };
  if (settings.errors.length > 0) throw new Refusal(asProblems(settings.errors, "ERROR", "/settingsSchema"));

  checkJson(input.outputSchema, "/outputSchema");
  checkExactNumbers(input.outputSchema, "/outputSchema");
  const parameters = readParameters(input.parameters ?? {});
  const color = readColor(input.color);
  const definition = withVersion({
    key: input.key,
    name: requiredText(input.name, "/name"),
    description: longText(input.description, "/description")?.trim() ?? "",
    translations: readTranslations(input.translations) ?? [],
    icon: shortText(input.icon, "/icon") ?? "bot",
    color,
    ...readCategoryAndTags({
      category: shortText(input.category, "/category"),
      tags: words(input.tags, "/tags"),
    }),
    prompt: longText(input.prompt, "/prompt", LIMITS.promptBytes) ?? null,
    messages: readMessages(input),
    parameters: isEmpty(parameters) ? null : parameters,
    fallbackModels: readFallbackModels(input.fallbackModels) ?? null,
    outputSchema: input.outputSchema ?? null,
    model: shortText(input.model, "/model") ?? null,
    tools: input.tools ? words(input.tools, "/tools") : null,
    disallowedTools: words(input.disallowedTools, "/disallowedTools"),
    variables: words(input.variables, "/variables"),
    enabledByDefault: input.enabledByDefault ?? true,
    frontMatter: input.frontMatter ? withoutSecretDefaults(input.frontMatter, settings.schema) : null,
    settingsSchema: settings.schema,
    startEvents: named(input.startEvents, "/startEvents", readEvent),
    stopEvents: named(input.stopEvents, "/stopEvents", readEvent),
    steps: named(input.steps, "/steps", (step, path) => ({
      accepts: words(step.accepts, `${path}/accepts`),
      emits: words(step.emits, `${path}/emits`),
    })),
  });

  const warnings = asProblems(settings.warnings, "WARNING", "/settingsSchema");
  for (const { code, name, message } of checkVariables(textsOf(definition), definition.variables)) {
    const path = `/variables/${definition.variables.indexOf(name)}`;
    if (code === "UNFILLABLE_VARIABLE") throw new ReinsError("BAD_USER_INPUT", message, path);
    // A worker without a prompt may leave all text to the instructions.
    if (definition.prompt !== null) warnings.push(warning(code, message, path));
  }
  if (input.color && color === null) {
    warnings.push(
      warning(
        "UNKNOWN_COLOR",
        `${quote(input.color)} was left out. Use a CSS colour name, or #rrggbb.`,
        "/color",
      ),
    );
  }
  return { definition, warnings };
}

/** Its `settings` can only be the prepared schema, from which the defaults of secrets are gone. */
function withoutSecretDefaults(
  frontMatter: Record<string, unknown>,
  prepared: object | null,
): Record<string, unknown> {
  return frontMatter.settings ? { ...frontMatter, settings: prepared } : frontMatter;
}

function readMessages({ prompt, messages }: DefinitionInput): Definition["messages"] {
  const read = limited(messages, "/messages").map(({ role, content }, index) => {
    if (content.trim() === "") throw badInput(`/messages/${index}/content`, "can't be blank.");
    return { role, content };
  });
  if (read.length === 0) return null;
  const bytes = textsOf({ prompt: prompt ?? null, messages: read }).map((text) => Buffer.byteLength(text));
  if (bytes.reduce((sum, size) => sum + size) <= LIMITS.promptBytes) return read;
  throw overLimit("/messages", `${formatBytes(LIMITS.promptBytes)}, with the prompt`);
}

function readEvent({ schema }: Named<EventSpec>, path: string): Pick<EventSpec, "schema"> {
  checkJson(schema, `${path}/schema`);
  return { schema: schema ?? null };
}

function requiredText(text: string, path: string): string {
  const trimmed = shortText(text, path);
  if (!trimmed) throw badInput(path, "can't be blank.");
  return trimmed;
}

function limited<Item>(items: Item[] | null | undefined, path: string): Item[] {
  if (items && items.length > LIMITS.listItems) throw overLimit(path, `${LIMITS.listItems} items`);
  return items ?? [];
}

function words(items: string[] | null | undefined, path: string): string[] {
  return [...new Set(limited(items, path).map((item, index) => requiredText(item, `${path}/${index}`)))];
}

/** Events and steps: each has a name of its own, a description, and what `readRest` gives. */
function named<Item extends Named<{ description: string | null }>, Rest>(
  items: Item[] | null | undefined,
  listPath: string,
  readRest: (item: Item, path: string) => Rest,
): ({ name: string; description: string | null } & Rest)[] {
  const seen = new Set<string>();
  return limited(items, listPath).map((item, index) => {
    const path = `${listPath}/${index}`;
    const name = requiredText(item.name, `${path}/name`);
    if (seen.has(name))
      throw badInput(`${path}/name`, `repeats ${quote(name)}. Give each a name of its own.`);
    seen.add(name);
    return {
      name,
      description: longText(item.description, `${path}/description`) ?? null,
      ...readRest(item, path),
    };
  });
}
