import { Refusal, type Finding } from "../problems.ts";
import { readAttributes, type Attributes } from "./attributes.ts";
import { lineOfField, readFrontMatter, type Fields } from "./front-matter.ts";
import { claimedKey, keyFault } from "./keys.ts";
import { findPromptSection } from "./prompt-section.ts";
import { readSettings } from "./settings.ts";
import { missingFrontMatter, splitDocument, trimBlankLines, type Passage } from "./split-document.ts";
import { unmappedRestriction } from "./tools.ts";
import { asText } from "./values.ts";

export interface ContractReference {
  contract: string;
  line: number | null;
}

export interface AgentFile {
  attributes: Attributes;
  /** The prompt, or where to find it. */
  prompt: string | ContractReference;
  warnings: Finding[];
}

/** Takes text with LF line ends. Throws a Refusal if it holds no agent. */
export function parseAgentFile(text: string, path: string): AgentFile {
  const { frontMatter, body } = splitDocument(text);
  if (!frontMatter) throw missingFrontMatter(text);
  const parsed = readFrontMatter(frontMatter);
  const { fields, warnings } = parsed;
  if (!["id", "name", "description"].some((key) => key in fields)) {
    throw new Refusal(
      "NOT_AN_AGENT",
      "The front matter has no id, name or description. Add one to make the file an agent.",
      frontMatter.line,
    );
  }

  const key = usableKey(fields, frontMatter, path);
  const settings = readSettings(parsed);
  const attributes = readAttributes(fields, key, settings.schema);
  warnings.push(...fieldWarnings(attributes, frontMatter), ...settings.warnings);
  if (fields.contract != null) return { attributes, warnings, prompt: readContract(fields, frontMatter) };

  const section = fields.id == null ? null : findPromptSection(body);
  if (section?.fenced === false) {
    warnings.push({
      code: "UNFENCED_PROMPT",
      message:
        "The System Prompt section has no fenced block, so all of its text is the prompt. Put the prompt between two lines of ```.",
      line: section.headingLine,
    });
  }
  const prompt = trimBlankLines((section ?? body).text);
  if (prompt === "") throw noPrompt(section?.headingLine ?? null);
  return { attributes, warnings, prompt };
}

export function noPrompt(line: number | null): Refusal {
  return new Refusal("NO_PROMPT", "Agent has no system prompt", line);
}

function usableKey(fields: Fields, frontMatter: Passage, path: string): string {
  const key = claimedKey(fields, path);
  const fault = keyFault(key);
  if (fault === null) return key;
  throw new Refusal(
    "BAD_KEY",
    `The agent's key ${fault}. Give it a short id, such as "id: code-reviewer".`,
    lineOfField(frontMatter, "id"),
  );
}

function readContract(fields: Fields, frontMatter: Passage): ContractReference {
  const contract = asText(fields.contract);
  const line = lineOfField(frontMatter, "contract");
  if (contract !== null) return { contract, line };
  throw new Refusal("BAD_CONTRACT", 'The contract must be one path, such as "phases/research.md".', line);
}

function* fieldWarnings(attributes: Attributes, frontMatter: Passage): Generator<Finding> {
  if (attributes.description === "") {
    yield {
      code: "NO_DESCRIPTION",
      message: "The agent has no description. Add a sentence that says when to use it.",
      line: lineOfField(frontMatter, "description"),
    };
  }
  const restriction = unmappedRestriction(attributes.frontMatter);
  if (restriction) {
    yield {
      code: "UNMAPPED_RESTRICTION",
      message: `"${restriction}" is another tool's restriction, and Reins doesn't pass it on. Express it with tools or disallowedTools.`,
      line: lineOfField(frontMatter, restriction),
    };
  }
}
