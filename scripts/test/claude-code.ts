import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../pack/workspace.js";
import { runQuietly } from "./installers.ts";

const SDK = "@anthropic-ai/claude-agent-sdk";

/** The path of the Claude Code that belongs to the client's Claude Agent SDK. It is installed once for each version. */
export function provideClaudeCode(): string {
  const manifest = path.join(root, "packages/client/node_modules", SDK, "package.json");
  const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version: string };
  const prefix = path.join(root, "node_modules/.cache", `claude-code-${version}`);
  const scope = path.join(prefix, "node_modules", path.dirname(SDK));
  // npm picks the one package that is built for this platform.
  const find = (): string | undefined =>
    (existsSync(scope) ? readdirSync(scope) : [])
      .map((name) => path.join(scope, name, "claude"))
      .find(existsSync);

  if (!find()) {
    console.error("Installing Claude Code from the Claude Agent SDK's package…");
    runQuietly("npm", [
      "install",
      "--prefix",
      prefix,
      "--legacy-peer-deps",
      "--ignore-scripts",
      `${SDK}@${version}`,
    ]);
  }
  const program = find();
  if (!program) throw new Error("Claude Code couldn't be installed.");
  return program;
}
