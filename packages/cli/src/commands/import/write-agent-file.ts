import type { Message } from "@reins/prompt/fill";
import { toYaml } from "../../files/to-yaml.ts";

/** An agent file in Reins's own form. Each text is fenced, so that no heading in it starts a section. */
export function writeAgentFile(fields: object, prompt: string | null, messages: Message[]): string {
  const frontMatter = toYaml({ ...fields, ...(messages.length > 0 && { messages: true }) });
  const sections = [
    ...(prompt === null ? [] : [section("System Prompt", prompt)]),
    ...messages.map(({ role, content }) => section(role === "USER" ? "User" : "Assistant", content)),
  ];
  return `---\n${frontMatter}---\n\n${sections.join("\n")}`;
}

function section(heading: string, text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `## ${heading}\n\n${fence}\n${text}\n${fence}\n`;
}
