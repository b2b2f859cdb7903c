import assert from "node:assert/strict";
import path from "node:path";
import { CatalogReader } from "@reins/agent-defs/internal";
import { writerFor } from "../writer.ts";
import { tryScript } from "./commands.ts";
import { tryAnswer } from "./operations.ts";
import type { Reader } from "./reader.ts";

/** The reader saves it in `agents`, under the agent's name. */
export async function tryAgentFile(text: string, { folder, save }: Reader): Promise<void> {
  const file = `${/^name: (.*)/m.exec(text)?.[1]}.md`;
  await save({ [`agents/${file}`]: text });
  const { problems } = await new CatalogReader({
    folders: [path.join(folder, "agents")],
    builtIns: false,
  }).load();
  assert.equal(problems.length, 0, JSON.stringify(problems));
}

/** The settings in an agent's front matter, or a configuration. The page applies one that starts with its name. */
export async function tryYaml(text: string, reader: Reader): Promise<void> {
  if (text.startsWith("settings:")) {
    return tryAgentFile(`---\nname: example\ndescription: An example.\n${text}---\n\nYou help.\n`, reader);
  }
  const name = /^# (\S+\.yaml)\n/.exec(text)?.[1];
  await reader.save({ [name ?? "example.yaml"]: text });
  if (!name) await tryScript("reins apply example.yaml --overwrite", reader);
}

/** The last operation's answer, a settings schema, or a patch of the values of the page's last such schema. */
export async function tryJson(text: string, reader: Reader): Promise<void> {
  const json = JSON.parse(text) as object;
  if ("data" in json) return tryAnswer(json.data, reader);
  const write = writerFor(reader.reins);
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
