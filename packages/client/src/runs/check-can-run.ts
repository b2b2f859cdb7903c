import { ReinsError, throwIfRefused, type Problem } from "../errors.ts";

interface Checked {
  readonly agent: { readonly blueprintKey: string } | null;
  readonly enabled?: boolean;
  readonly problems?: readonly Problem[];
}

/** Throws what the server's `startRun` would refuse this configuration with. */
export function checkCanRun({ agent, enabled = true, problems = [] }: Checked): void {
  if (!enabled) {
    const code = "AGENT_DISABLED";
    const message = `Agent ${JSON.stringify(agent?.blueprintKey ?? "")} is switched off here. Switch it on for the project with setAgentEnabled.`;
    throw new ReinsError(code, message, { problems: [{ severity: "ERROR", code, message, path: null }] });
  }
  throwIfRefused(
    problems
      .filter(({ severity, code }) => severity === "ERROR" || code === "MISSING_VARIABLE")
      .map((problem) => ({ ...problem, severity: "ERROR" })),
  );
}
