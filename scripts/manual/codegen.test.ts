import { readFileSync } from "node:fs";
import path from "node:path";
import { sized, startReins } from "@reins/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { scalars } from "../../codegen.base.ts";
import config from "../../examples/board/codegen.ts";
import { connect } from "../../examples/board/src/connect.ts";
import { startNetwork } from "../../packages/client/test/network.ts";
import { root } from "../pack/workspace.js";
import { examplesIn } from "./examples.ts";

const read = (file) => readFileSync(path.join(root, file), "utf8");

test("the manual's settings for GraphQL Code Generator and graphql-ws are the board's", () => {
  const texts = examplesIn("codegen.md", read("docs/guides/codegen.md")).map(({ text }) => text);
  expect(texts).toEqual(["examples/board/codegen.ts", "examples/board/src/connect.ts"].map(read));
});

test("they map every scalar of the schema, as Reins's own packages do", () => {
  const inSchema = read("packages/schema/schema.graphql").match(/(?<=^scalar )\w+/gm);
  expect(Object.keys(config.config.scalars).sort()).toEqual(inSchema.sort());
  expect(config.config).toMatchObject({ strictScalars: true, scalars });
});

test(
  "that client's subscription outlives an outage, and ends on a rejected token",
  { timeout: 60_000 },
  async () => {
    vi.stubGlobal("WebSocket", WebSocket);
    onTestFinished(() => void vi.unstubAllGlobals());
    const reins = await startReins();
    onTestFinished(() => reins.stop());
    const network = await startNetwork(reins.url);
    const query = "subscription { effectiveConfig { model } }";
    const client = connect(`${network.url}/graphql`, reins.token);
    const events = client.iterate({ query });
    await events.next();

    // The long form goes past the five attempts that are the default.
    let failures = 0;
    client.on("error", () => (network.down = ++failures < sized(1, 6)));
    network.cut();
    await reins.query('mutation { setGlobalOverride(input: { model: "opus" }) { revision } }');
    expect((await events.next()).value).toEqual({ data: { effectiveConfig: { model: "opus" } } });
    expect(failures).toBe(sized(1, 6));
    await client.dispose();

    const rejected = connect(`${reins.url}/graphql`, "wrong").iterate({ query });
    await expect(rejected.next()).rejects.toMatchObject({ code: 4403 });
  },
);
