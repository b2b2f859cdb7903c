import type { LangfuseApi, Prompt, Reference } from "./api.ts";

const REFERENCE = /@@@langfusePrompt:name=([^|\n]+?)\|(?:version=(\d+)|label=([^|\n]+?))@@@/g;

/** Prompts by `idOf` their reference. Null where Langfuse has none. */
export type Library = Map<string, Prompt | null>;

export function idOf(reference: Reference): string {
  const which = "label" in reference ? `label=${reference.label}` : `version=${reference.version}`;
  return `${reference.name}|${which}`;
}

export function describeReference(reference: Reference): string {
  const which =
    "label" in reference ? `with the label ${reference.label}` : `in version ${reference.version}`;
  return `"${reference.name}" ${which}`;
}

/** A text cut into its own words and its references to other prompts. */
export function splitAtReferences(text: string): (string | Reference)[] {
  const pieces: (string | Reference)[] = [];
  let end = 0;
  for (const { 0: written, 1: name = "", 2: version, 3: label, index } of text.matchAll(REFERENCE)) {
    pieces.push(
      text.slice(end, index),
      label === undefined ? { name, version: Number(version) } : { name, label },
    );
    end = index + written.length;
  }
  return [...pieces, text.slice(end)];
}

/** Fetches the prompts, and all that they refer to at any depth, each once. */
export async function fetchLibrary(api: LangfuseApi, references: Reference[]): Promise<Library> {
  const library: Library = new Map();
  async function add(reference: Reference): Promise<void> {
    const id = idOf(reference);
    if (library.has(id)) return;
    library.set(id, null);
    const prompt = await api.getPrompt(reference);
    library.set(id, prompt);
    await Promise.all(referencesIn(prompt).map(add));
  }
  await Promise.all(references.map(add));
  return library;
}

export function referencesIn(prompt: Prompt | null): Reference[] {
  return textsIn(prompt?.prompt)
    .flatMap(splitAtReferences)
    .filter((piece) => typeof piece !== "string");
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
