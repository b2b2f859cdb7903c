import type { Problem } from "@reins/agent-defs/internal";
import type { ServerOptions } from "./environment.ts";
import { blockedPortWarning } from "./http/blocked-ports.ts";
import type { RunningServer } from "./server.ts";

const PROBLEMS_SHOWN = 10;

/** What a start prints. Only the one that generated the admin token shows it. */
export function welcome(server: RunningServer, options: ServerOptions): string {
  const { url, adminToken, agentCount, catalogProblems } = server;
  const { folders, builtIns } = options.catalog;
  const sources = [...folders, ...(builtIns ? ["the built-in set"] : [])];
  const hint = folders.length === 0 ? " (set REINS_AGENTS to a folder to add your own)" : "";
  const address = options.publicUrl ?? `${url}/`;
  const portWarning = blockedPortWarning(options.port);
  return [
    ...problemLines(catalogProblems),
    `Reins is ready at ${url}`,
    "",
    `  Console  ${address}${adminToken.isNew ? `#token=${adminToken.secret}` : ""}`,
    `  GraphQL  ${address}graphql`,
    `  Token    ${adminToken.file ? `kept in ${adminToken.file}` : "from REINS_ADMIN_TOKEN"}`,
    `  Agents   ${agentCount}${sources.length > 0 ? `, from ${new Intl.ListFormat("en").format(sources)}` : ""}${hint}`,
    `  Data     ${options.databaseUrl ? "PostgreSQL" : options.dataDir}`,
    "",
    ...(adminToken.isNew
      ? ["Open the console link to sign in. It holds the admin token, and is shown only this once.", ""]
      : []),
    ...(portWarning ? [`Warning: ${portWarning}`, ""] : []),
  ].join("\n");
}

function problemLines(problems: Problem[]): string[] {
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const lines = errorsFirst
    .slice(0, PROBLEMS_SHOWN)
    .map(
      ({ path, line, severity, message }) =>
        `${path}${line ? `:${line}` : ""}: ${severity.toLowerCase()}: ${message}`,
    );
  if (problems.length > PROBLEMS_SHOWN)
    lines.push(`…and ${problems.length - PROBLEMS_SHOWN} more, which the console lists.`);
  return lines.length > 0 ? [...lines, ""] : [];
}
