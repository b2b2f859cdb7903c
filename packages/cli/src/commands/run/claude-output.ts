// What `reins run` learns from Claude Code's JSON output.
import type { Run } from "@reins/client";
import { z } from "zod";
import type { RunError } from "../../output/results.ts";

const JSON_FORMATS = ["json", "stream-json"];
const RESUME_FLAG = /^(-p?[cr]p?|--(continue|resume|from-pr|teleport)(=.*)?)$/;

const resultSchema = z.looseObject({
  type: z.literal("result"),
  usage: z.looseObject({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
  subtype: z.string().optional(),
  is_error: z.boolean().optional(),
  terminal_reason: z.string().nullish(),
  errors: z.array(z.string()).optional(),
  result: z.string().nullish(),
});

/** The message with which Claude Code ends a turn. */
type ClaudeResult = z.infer<typeof resultSchema>;

export function asksForJson(args: string[]): boolean {
  return JSON_FORMATS.some((format) =>
    args.some(
      (arg, index) =>
        arg === `--output-format=${format}` || (arg === "--output-format" && args[index + 1] === format),
    ),
  );
}

/** The results in a line of output. With `--output-format json --verbose`, one line is a list of all messages. */
export function resultsIn(line: string): ClaudeResult[] {
  // Most lines of a stream are other messages, some of them large.
  if (!line.includes('"result"')) return [];
  try {
    return [JSON.parse(line) as unknown].flat().flatMap((it) => resultSchema.safeParse(it).data ?? []);
  } catch {
    // A launcher may print lines of its own.
    return [];
  }
}

/**
 * The totals of a resumed session include what earlier runs have stored already. So of such a session only each
 * turn's own `usage` counts, though that has no cost and leaves out subagents.
 */
export function addUsage(run: Run, result: ClaudeResult, args: string[]): void {
  if (!args.some((arg) => RESUME_FLAG.test(arg))) run.addUsage(result);
  else if (result.usage) run.addUsage(result.usage);
}

/** The error that a result reports, if any. After an error of the API, its subtype is still "success". */
export function errorIn(result: ClaudeResult): RunError | null {
  if (!result.is_error) return null;
  return {
    name: (result.subtype === "success" ? result.terminal_reason : result.subtype) ?? null,
    message: result.errors?.join("\n") || result.result || "Claude Code gave no reason.",
  };
}
