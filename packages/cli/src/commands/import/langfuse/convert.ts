import { keyFault, maxFileBytes, parseAgentFile } from "@reins/agent-defs/internal";
import { complaintAboutText } from "@reins/prompt/variable-values";
import { toYaml } from "../../../files/to-yaml.ts";
import type { Slugs } from "../names.ts";
import { writeAgentFile } from "../write-agent-file.ts";
import type { Prompt, Reference } from "./api.ts";
import { readChat } from "./chat.ts";
import { readConfig } from "./config.ts";
import { idOf, referencesIn, type Library } from "./references.ts";
import { NotImportable, TemplateReader, TemplateWriter, type Template } from "./templates.ts";

export const AGENTS_FOLDER = "agents";
export const SNIPPETS_FILE = "snippets.yaml";

export interface Conversion {
  /** Texts by their path in the folder. */
  files: Map<string, string>;
  agentKeys: string[];
  snippetKeys: string[];
  /** What has no counterpart, by the prompt's name. */
  notes: Map<string, string[]>;
  /** Why a prompt gave no agent, by its name. */
  failures: Map<string, string>;
}

interface Source {
  library: Library;
  /** The prompts that become agents, each at this label. */
  names: string[];
  label: string;
}

interface FolderSlugs {
  agentSlugs: Slugs;
  snippetSlugs: Slugs;
}

export function convert(source: Source, slugs: FolderSlugs): Conversion {
  // Which texts need an escape depends on the snippets that there will be, and a first pass finds those.
  const first = convertWith(source, slugs, new Set());
  return first.snippetKeys.length > 0 ? convertWith(source, slugs, new Set(first.snippetKeys)) : first;
}

function convertWith(source: Source, slugs: FolderSlugs, snippetKeys: ReadonlySet<string>): Conversion {
  const { library, names, label } = source;
  const conversion: Conversion = {
    files: new Map(),
    agentKeys: [],
    snippetKeys: [],
    notes: new Map(),
    failures: new Map(),
  };
  const snippets = new Map<string, { text: string }>();
  const reader = new TemplateReader(library);
  const referredTo = new Set([...library.values()].flatMap(referencesIn).map(idOf));
  const keyOf = (reference: Reference): string =>
    slugs.snippetSlugs.of(idOf(reference), snippetName(reference, label));

  for (const name of names) {
    try {
      const prompt = library.get(idOf({ name, label }));
      if (!prompt) throw new NotImportable("Langfuse lists it, but doesn't give it.");
      const slug = slugs.agentSlugs.of(name, name);
      const key = isKey(name) ? name : unusedKey(slug, names);
      const writer = new TemplateWriter(keyOf, snippetKeys);
      // A prompt that others refer to is kept once, as a snippet, which its own agent includes too.
      const isShared = referredTo.has(idOf({ name, label })) && typeof prompt.prompt === "string";
      const read = (text: string): Template =>
        isShared ? reader.readIncluded({ name, label }) : reader.read(text);
      const { text, notes } = toAgentFile(prompt, key, read, writer);
      checkLoads(text, writer.snippets);

      conversion.files.set(`${AGENTS_FOLDER}/${slug}.md`, text);
      conversion.agentKeys.push(key);
      for (const [snippetKey, snippet] of writer.snippets) snippets.set(snippetKey, { text: snippet });
      if (notes.length > 0) conversion.notes.set(name, notes);
    } catch (error) {
      if (!(error instanceof NotImportable)) throw error;
      conversion.failures.set(name, error.message);
    }
  }
  if (snippets.size > 0) conversion.files.set(SNIPPETS_FILE, toSnippetsFile(snippets));
  return { ...conversion, snippetKeys: [...snippets.keys()] };
}

function toAgentFile(
  { name, version, prompt, config, tags, resolutionGraph }: Prompt,
  key: string,
  read: (text: string) => Template,
  writer: TemplateWriter,
): { text: string; notes: string[] } {
  const chat = typeof prompt === "string" ? { system: prompt, messages: [], notes: [] } : readChat(prompt);
  const system = chat.system?.trim() ? read(chat.system) : null;
  const messages = chat.messages.map(({ role, content }) => ({ role, template: read(content) }));
  if (!system && messages.length === 0) throw new NotImportable("It has no text that an agent could hold.");

  const templates = [...(system ? [system] : []), ...messages.map(({ template }) => template)];
  const variables = new Set(templates.flatMap((template) => [...template.variables]));
  const call = readConfig(config);
  const fields = {
    id: key,
    description: `Imported from Langfuse's prompt ${JSON.stringify(name)}, version ${version}.`,
    tags: tags.length > 0 ? tags : undefined,
    variables: variables.size > 0 ? [...variables] : undefined,
    ...call.fields,
  };
  const text = writeAgentFile(
    fields,
    system && writer.write(system, variables),
    messages.map(({ role, template }) => ({ role, content: writer.write(template, variables) })),
  );
  const notes = [...chat.notes, ...call.notes, ...writer.notes];
  if (key !== name) notes.push(`Its name can't be a key, so the agent's key is "${key}".`);
  if (resolutionGraph != null)
    notes.push(
      "This release of Langfuse gives it with its references put in, so they didn't become snippets.",
    );
  return { text, notes };
}

/** One file that doesn't load would stop `reins push` from sending any. */
function checkLoads(text: string, snippets: Map<string, string>): void {
  if ([text, ...snippets.values()].some(complaintAboutText))
    throw new NotImportable("It holds a character that can't be stored, such as U+0000.");
  if (Buffer.byteLength(text) > maxFileBytes) throw new NotImportable("Its agent file would be over 1 MiB.");
  try {
    parseAgentFile(text, "imported.md");
  } catch (error) {
    throw new NotImportable(`Its agent file wouldn't load: ${(error as Error).message}`);
  }
}

function toSnippetsFile(snippets: Map<string, { text: string }>): string {
  const sorted = [...snippets].sort(([a], [b]) => (a < b ? -1 : 1));
  const document = { format: 1, global: { snippets: new Map(sorted) } };
  return `# The prompts that other prompts refer to. Store them with \`reins apply\`.\n${toYaml(document)}`;
}

/** A reference to a fixed version, or to another label, is a snippet of its own, since its text may differ. */
function snippetName(reference: Reference, label: string): string {
  if ("version" in reference) return `${reference.name}.v${reference.version}`;
  return reference.label === label ? reference.name : `${reference.name}.${reference.label}`;
}

function isKey(name: string): boolean {
  return name === name.trim() && keyFault(name) === null;
}

function unusedKey(slug: string, names: string[]): string {
  return names.includes(slug) ? unusedKey(`${slug}_`, names) : slug;
}
