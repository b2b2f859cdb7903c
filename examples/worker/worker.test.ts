import { spawn } from "node:child_process";
import { once } from "node:events";
import { startReins } from "@reins/testkit";
import { expect, onTestFinished, test } from "vitest";

test("the example follows an administrator's edit, and exits when its input ends", async () => {
  const reins = await startReins();
  onTestFinished(() => reins.stop());
  const worker = spawn(process.execPath, ["--conditions=@reins/source", "--import", "tsx", "worker.ts"], {
    cwd: import.meta.dirname,
    env: { REINS_URL: reins.url, REINS_TOKEN: reins.token, SEARCH_URL: "https://search.example" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void worker.kill("SIGKILL"));
  let output = "";
  worker.stdout.on("data", (text) => (output += text));

  worker.stdin.write("How do I start?\n");
  await expect
    .poll(() => output, { timeout: 45_000 })
    .toContain("Ask sonnet: You answer questions about Reins");
  expect(output).toContain("Search https://search.example for 5 articles.");

  await reins.query(`mutation {
    saveProfile(input: { blueprint: "support", model: "opus", values: { set: { articles: 9 } } }) { revision }
  }`);
  // The edit is pushed to the worker, which may answer a question before it arrives.
  await expect
    .poll(() => worker.stdin.write("Is it there?\n") && output, { timeout: 45_000 })
    .toContain("for 9 articles.\nAsk opus:");
  worker.stdin.end("And then?\n");
  expect(await once(worker, "close")).toEqual([0, null]);
  expect(output).toMatch(/user: Can Reins make coffee\?\n {2}assistant: .*\n {2}user: And then\?\n$/);

  const { runs } = await reins.query("{ runs { nodes { title status metadata usage { model } } } }");
  const run = (question, articles, model) => ({
    title: `Support assistant: ${question}`,
    status: "SUCCEEDED",
    metadata: { articles },
    usage: [{ model }],
  });
  expect(runs.nodes).toContainEqual(run("How do I start?", 5, "sonnet"));
  expect(runs.nodes).toContainEqual(run("And then?", 9, "opus"));
});
