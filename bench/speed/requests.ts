import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { projectOf } from "../large-site.ts";

/** Some 4.5 kB, most of it the prompt. */
const SELECTION = "hash enabled model systemPrompt tools values workingDir agent { blueprintKey profileKey }";

export const READ = `query ($project: ID, $task: ID, $variables: JSONObject) { effectiveConfig(project: $project, task: $task, variables: $variables) { ${SELECTION} } }`;
export const READ_FOR_SUBJECT = `query ($project: ID, $task: ID, $subject: String) { effectiveConfig(project: $project, task: $task, subject: $subject) { ${SELECTION} } }`;
export const WATCH = `subscription ($project: ID, $task: ID) { effectiveConfig(project: $project, task: $task) { ${SELECTION} } }`;
export const WRITE =
  "mutation ($input: SetTaskOverrideInput!) { setTaskOverride(input: $input) { revision errors { message } } }";

export interface Target {
  url: string;
  token: string;
}

export function scopeOf(task: number): { project: string; task: string } {
  return { project: projectOf(task), task: `t${task}` };
}

export function bodyOf(query: string, variables: object): string {
  return JSON.stringify({ query, variables });
}

export function range<Item>(count: number, each: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => each(index));
}

export async function post({ url, token }: Target, body: string): Promise<string> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`${url}/graphql`, { method: "POST", headers, body });
  const text = await response.text();
  assert.ok(response.ok && !/"errors":\[\{/.test(text), text);
  return text;
}

/** Reins as a worker reaches it: with a stored token, which costs more to check than the admin's. */
export async function asWorker(reins: Reins): Promise<Target> {
  const { createToken } = await reins.query<{ createToken: { secret: string } }>(
    'mutation { createToken(input: { name: "workers", role: RUNNER }) { secret } }',
  );
  return { url: reins.url, token: createToken.secret };
}
