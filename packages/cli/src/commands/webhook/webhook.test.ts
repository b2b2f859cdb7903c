import { startReceiver } from "@reins/testkit";
import { expect, it, onTestFinished } from "vitest";
import { sharedServer } from "../../../test/command.ts";

const reins = sharedServer({
  env: { REINS_WEBHOOK_ALLOW: "127.0.0.1", REINS_SECRET_KEY: "a key for the tests" },
});
const SOON = { timeout: 30_000 };

const webhook = (args, options) => reins.command(["webhook", ...args], options);
const stored = async (key) =>
  (await reins.query("{ webhooks { key enabled failingSince deliveredUpTo } }")).webhooks.find(
    (it) => it.key === key,
  );

async function receiverFor(key) {
  const receiver = await startReceiver();
  onTestFinished(async () => {
    await reins.write("deleteWebhook", { key });
    await receiver.stop();
  });
  return receiver;
}

it("makes a webhook from standard input, tests it, rotates its secret and deletes it", async () => {
  const receiver = await receiverFor("audit");
  const made = await webhook(["set", "audit", "-", "--kind", "switch"], { input: `${receiver.url}\n` });
  expect(made).toMatchObject({ status: 0, stdout: expect.stringMatching(/^whsec_\S+\n$/) });
  expect(made.stderr).toContain(`It sends switch in all projects to ${receiver.origin}, after`);

  expect(await webhook(["test", "audit"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("200"),
  });
  expect(receiver.requests.map(({ path }) => receiver.origin + path)).toEqual([receiver.url]);
  receiver.answer = 503;
  const failed = await webhook(["test", "audit", "--json"]);
  expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining("answered 503") });
  expect(JSON.parse(failed.stdout)).toMatchObject({ status: 503, isTest: true });
  expect((await webhook(["attempts", "audit"])).stdout).toMatch(
    /test +503 .*answered 503\.\n.*test +200 .*delivered\n$/,
  );

  const rotated = JSON.parse(
    (await webhook(["set", "audit", "--rotate-secret", "--usual-kinds", "--json"])).stdout,
  );
  expect(rotated).toMatchObject({ kinds: null, secret: expect.stringMatching(/^whsec_/) });
  expect(rotated.secret).not.toBe(made.stdout.trim());

  expect(await webhook(["delete", "audit"])).toMatchObject({ status: 0 });
  expect((await reins.command(["history", "--kind", "webhook", "-n", "1"])).stdout).toContain(
    "- webhook audit\n",
  );
});

it("says that a webhook is failing, skips what is waiting, and goes back for it", async () => {
  const receiver = await receiverFor("team");
  receiver.answer = 500;
  const env = { SLACK_URL: receiver.url };
  expect(
    await webhook(["set", "team", "--format", "slack", "--address-from", "SLACK_URL"], { env }),
  ).toMatchObject({
    status: 0,
    stdout: "",
  });
  await reins.write("saveProject", { key: "shop" });
  const { revision } = await reins.query("{ revision }");
  await expect.poll(async () => (await stored("team")).failingSince, SOON).not.toBeNull();
  expect((await webhook(["list"])).stdout).toMatch(/^team +failing .*slack[^]*team has been failing since/m);

  await webhook(["set", "team", "--no-enabled", "--after", "newest"]);
  // It has no need of the commit that saved it either.
  expect(await stored("team")).toMatchObject({ enabled: false, deliveredUpTo: revision + 1 });

  receiver.answer = 410;
  await webhook(["set", "team", "--enabled", "--after", `${revision - 1}`]);
  await expect
    .poll(() => receiver.requests.at(-1), SOON)
    .toMatchObject({ status: 410, body: expect.stringContaining("shop") });
  await expect.poll(async () => (await stored("team")).enabled, SOON).toBe(false);
  expect((await webhook(["list"])).stdout).toMatch(/^team +off [^]*team was switched off: .*410/m);
});

it("takes an address at Slack for the format slack, unless told otherwise", async () => {
  onTestFinished(async () => void (await reins.write("deleteWebhook", { key: "chat" })));
  // It is off, so nothing is sent there.
  const set = ["set", "chat", "https://hooks.slack.com/services/never-used", "--no-enabled", "--json"];
  expect(JSON.parse((await webhook(set)).stdout)).toMatchObject({ format: "SLACK", secret: null });
  expect(JSON.parse((await webhook([...set, "--format", "standard"])).stdout).format).toBe("STANDARD");
});

it("sends no token to a receiver that is given as --url", async () => {
  const receiver = await receiverFor("slip");
  expect(await webhook(["set", "slip", "--url", receiver.url])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--url is the Reins server"),
  });
  expect(receiver.requests).toEqual([]);
});

it.each([
  [["set", "new", "--enabled"], "give the receiver's address after the key"],
  [["set", "new", "example.com/private"], "must be an http or https URL"],
  [["set", "new", "--address-from", "private"], "is empty or not set"],
  [["attempts", "absent"], "There is no webhook absent"],
  [["test", "absent"], "There is no webhook absent"],
  [["delete", "absent"], "There is no webhook absent"],
])("refuses %j, and repeats no address", async (args, words) => {
  const refused = await webhook(args);
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(words) });
  expect(refused.stderr).not.toContain("private");
});
