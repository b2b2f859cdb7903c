import type { Scope } from "../../client/resource.ts";

/** The query that a worker would send for this scope. */
export function sampleQuery({ project, list, task }: Scope): string {
  const given = Object.entries({ project, list, task }).filter(([, key]) => key);
  const args = given.map(([name, key]) => `${name}: ${JSON.stringify(key)}`).join(", ");
  return `query {
  effectiveConfig${args && `(${args})`} {
    agent { blueprintKey }
    model
    systemPrompt
  }
}`;
}
