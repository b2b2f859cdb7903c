import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { writerFor } from "../writer.ts";
import { writeFiles } from "./shop.ts";
import { withTerminal } from "./terminal.ts";

export function tryAgentFile(text: string, reins: Reins): Promise<void> {
  return withTerminal(reins, async ({ folder, succeed }) => {
    await writeFiles(folder, { "example/agent.md": text });
    assert.equal(await succeed("reins check example"), "1 agent, 0 errors, 0 warnings\n");
  });
}

/** A configuration to apply, or the settings in an agent's front matter. */
export async function tryYaml(text: string, reins: Reins): Promise<void> {
  if (text.startsWith("settings:")) {
    return tryAgentFile(`---\nname: example\ndescription: An example.\n${text}---\n\nYou help.\n`, reins);
  }
  await withTerminal(reins, async ({ folder, succeed }) => {
    await writeFiles(folder, { "reins.yaml": text });
    await succeed("reins apply reins.yaml");
  });
}

/** A settings schema, or a patch of the values of the page's last such schema. */
export async function tryJson(text: string, reins: Reins): Promise<void> {
  const json = JSON.parse(text) as object;
  const write = writerFor(reins);
  const [name, input] =
    "properties" in json
      ? ["registerBlueprint", { key: "example", name: "Example", settingsSchema: json, makeCurrent: true }]
      : ["saveProfile", { blueprint: "example", values: json }];
  const { warnings } = await write(name, input, "warnings { code message }");
  // A patch need not set all that the schema requires.
  assert.deepEqual(
    warnings.filter(({ code }: { code: string }) => code !== "MISSING_VALUE"),
    [],
  );
}
