import cssColors from "color-name";
import type { AgentDefinition, Category } from "../types.ts";
import type { Fields } from "./fields.ts";
import type { Request } from "./request.ts";
import type { Tools } from "./tools.ts";
import { asFlag, asList, asText } from "./values.ts";

const categories: Category[] = ["development", "analysis", "creative", "education", "business"];

/** All of a definition that its front matter gives. */
export type Attributes = Omit<AgentDefinition, "prompt">;

export function readAttributes(
  fields: Fields,
  key: string,
  settingsSchema: Attributes["settingsSchema"],
  tools: Tools,
  request: Request,
): Attributes {
  return {
    key,
    name: displayName(fields, key),
    description: asText(fields.description) ?? "",
    icon: asText(fields.icon) ?? "bot",
    color: readColor(fields.color),
    ...readCategoryAndTags(fields),
    ...request,
    model: readModel(fields.model),
    ...tools,
    variables: asList(fields.variables),
    enabledByDefault: !asFlag(fields.disable) && (asFlag(fields.enabledByDefault) ?? true),
    settingsSchema,
    // The schema as it was typed may give a secret a default.
    frontMatter: settingsSchema ? { ...fields, settings: settingsSchema } : fields,
  };
}

export function displayName(fields: Fields, key: string): string {
  return asText(fields.name) ?? key;
}

export function readColor(value: unknown): string | null {
  const color = asText(value) ?? "";
  return /^#[0-9a-f]{6}$/i.test(color) || Object.hasOwn(cssColors, color.toLowerCase()) ? color : null;
}

export function readCategoryAndTags(fields: Fields): Pick<Attributes, "category" | "tags"> {
  const word = asText(fields.category);
  const category = categories.find((known) => known === word?.toLowerCase());
  const tags = asList(fields.tags);
  if (word !== null && !category && !tags.includes(word)) tags.push(word);
  return { category: category ?? "development", tags };
}

function readModel(value: unknown): string | null {
  const model = asText(Array.isArray(value) ? value[0] : value);
  return model?.toLowerCase() === "inherit" ? null : model;
}
