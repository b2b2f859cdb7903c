import { posix } from "node:path";
import { Refusal, type Finding } from "../problems.ts";
import { readAttributes, type Attributes } from "./attributes.ts";
import { checkFields } from "./check-fields.ts";
import type { FrontMatter } from "./fields.ts";
import { readFrontMatter } from "./front-matter.ts";
import { claimedKey, keyFault } from "./keys.ts";
import { checkLaunchFields } from "./launch-rules.ts";
import { findPromptSection } from "./prompt-section.ts";
import { readRequest } from "./request.ts";
import { readSettings } from "./settings.ts";
import { missingFrontMatter, splitDocument, trimBlankLines } from "./split-document.ts";
import { readTools } from "./tools.ts";
import { asText } from "./values.ts";

export interface ContractReference {
  contract: string;
  line: number | null;
}

export interface AgentFile {
  attributes: Attributes;
  /** The prompt, or where to find it. Null for an agent that has only messages. */
  prompt: string | ContractReference | null;
  warnings: Finding[];
  /** Where a fault of its variables is reported. */
  variablesLine: number;
}

/** Takes text with LF line ends. Throws a Refusal if it holds no agent. */
export function parseAgentFile(text: string, path: string): AgentFile {
  if (!/\.md$/i.test(path)) throw otherFormat(path);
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

  const key = usableKey(parsed, path);
  warnings.push(...checkFields(parsed), ...checkLaunchFields(parsed));
  const { warnings: widened, ...tools } = readTools(parsed);
  const settings = readSettings(parsed);
  const { request, rest, warnings: unused } = readRequest(parsed, body);
  const attributes = readAttributes(fields, key, settings.schema, tools, request);
  if (attributes.description === "") warnings.push(noDescription(parsed));
  warnings.push(...widened, ...settings.warnings, ...unused);
  const file = { attributes, warnings, variablesLine: parsed.lineOf(["variables"]) };
  if (fields.contract != null) return { ...file, prompt: readContract(parsed) };

  // OpenCode's files may have an `id` too, and are told by their `mode`.
  const section = fields.id == null ? null : findPromptSection(rest, fields.mode == null);
  if (section?.fenced === false) {
    warnings.push({
      code: "UNFENCED_PROMPT",
      message:
        "The System Prompt section has no fenced block, so all of its text is the prompt. Put the prompt between two lines of ```.",
      line: section.headingLine,
    });
  }
  const prompt = trimBlankLines((section ?? rest).text) || null;
  if (prompt === null && (section || !request.messages)) throw noPrompt(section?.headingLine ?? null);
  return { ...file, prompt };
}

export function noPrompt(line: number | null): Refusal {
  return new Refusal("NO_PROMPT", "Agent has no system prompt", line);
}

function usableKey({ fields, lineOf }: FrontMatter, path: string): string {
  const key = claimedKey(fields, path);
  const fault = keyFault(key);
  if (fault === null) return key;
  throw new Refusal(
    "BAD_KEY",
    `The agent's key ${fault}. Give it a short id, such as "id: code-reviewer".`,
    "id" in fields ? lineOf(["id"]) : null,
  );
}

function readContract({ fields, lineOf }: FrontMatter): ContractReference {
  const contract = asText(fields.contract);
  const line = lineOf(["contract"]);
  if (contract !== null) return { contract, line };
  throw new Refusal("BAD_CONTRACT", 'The contract must be one path, such as "phases/research.md".', line);
}

function noDescription({ fields, lineOf }: FrontMatter): Finding {
  return {
    code: "NO_DESCRIPTION",
    message: "The agent has no description. Add a sentence that says when to use it.",
    line: "description" in fields ? lineOf(["description"]) : null,
  };
}

function otherFormat(path: string): Refusal {
  const message = `Reins reads only .md files, and not ${posix.extname(path)} ones. To make this an agent, save it as markdown, with a name and a description between two lines of ---.`;
  return new Refusal("NOT_AN_AGENT", message);
}
