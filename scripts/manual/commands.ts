import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { writerFor } from "../writer.ts";
import { preludeOf } from "./shop.ts";
import { withTerminal } from "./terminal.ts";

/** An `sh` block: every command succeeds. */
export async function tryScript(text: string, reins: Reins): Promise<void> {
  let script = text;
  if (text.includes("revoke <id>")) {
    const { token } = await writerFor(reins)(
      "createToken",
      { name: "former", role: "VIEWER" },
      "token { id }",
    );
    script = text.replace("<id>", token.id);
  }
  if (text.includes("revert 52")) {
    const { proposal } = await reins.query("{ proposal(number: 1) { releasedIn { revision } } }");
    script = text.replace("52", proposal.releasedIn.revision);
  }
  await withTerminal(reins, async (terminal) => {
    await preludeOf(script)?.({ ...terminal, reins, shell: terminal.succeed });
    // GraphQL reports a failure with status 200.
    assert.doesNotMatch(await terminal.succeed(script), /"errors":\[\{/);
  });
}

/** A `console` block: one command after `$`, which prints the lines below it, in that order and among others. */
export async function trySession(text: string, reins: Reins): Promise<void> {
  const [prompt = "", ...shown] = text.split("\n").filter((line) => line.trim());
  assert(
    prompt.startsWith("$ ") && shown.length > 0,
    "A console block has a command after $, and its output.",
  );
  const command = prompt.slice(2);

  await withTerminal(reins, async (terminal) => {
    await preludeOf(command)?.({ ...terminal, reins, shell: terminal.succeed });
    const { output } = await terminal.run(command);

    let rest = output.split("\n").map((line) => line.trim());
    for (const line of shown) {
      const found = rest.findIndex((printed) => patternOf(line).test(printed));
      assert(found >= 0, `The command doesn't print:\n${line}\nIt prints:\n${output}`);
      rest = rest.slice(found + 1);
    }
  });
}

/** Numbers, hashes and the width of columns may differ, and "…" stands for any text. */
function patternOf(line: string): RegExp {
  const source = line
    .trim()
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/[\da-f]{32}|\d+/g, "[\\da-f]+")
    .replace(/\s+/g, "\\s+")
    .replaceAll("…", ".*");
  return new RegExp(`^${source}$`);
}
