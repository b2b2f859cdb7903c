import { expect, it } from "vitest";
import { sharedPair } from "../../test/pair.ts";
import { statementName } from "./statement-name.ts";

const pair = sharedPair();

it("prepares writes and reads on a direct connection, under names that follow from their text", async () => {
  const project = await pair.far.project();
  await pair.far.config({ project, task: "t1" });

  const { prepared } = pair.route;
  expect(prepared.map(({ connection }) => connection)).toEqual(
    expect.arrayContaining(["reins", expect.stringMatching(/^reins writer/)]),
  );
  for (const { name, text } of prepared) expect(name).toBe(statementName(text));
  expect(new Set(prepared.map(({ name }) => name)).size).toBe(new Set(prepared.map(({ text }) => text)).size);
});
