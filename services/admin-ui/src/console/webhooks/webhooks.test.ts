import { startReceiver, type Receiver, type Reins } from "@reins/testkit";
import { expect } from "vitest";
import { act, clipboard, dialog, row, test as base, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectChosen, expectText, menu } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

const test = base.extend<{ receiver: Receiver }>({
  async receiver({ reins }, use) {
    const receiver = await startReceiver();
    await use(receiver);
    for (const { key } of await stored(reins)) await write(reins, "deleteWebhook", { key });
    await receiver.stop();
  },
});

async function stored(reins: Reins) {
  return (await reins.query("{ webhooks { key origin format projectKey kinds enabled deliveredUpTo } }"))
    .webhooks;
}

const newest = async (reins: Reins): Promise<number> => (await reins.query("{ revision }")).revision;

test("makes a webhook, shows its secret once, tests it, and links an attempt to its commit", async ({
  page,
  reins,
  shop,
  receiver,
  visit,
}) => {
  await visit("webhooks");
  await press(page, "New webhook");
  await box(page, "Key").fill("<b>audit/1");
  await box(page, "URL").fill("https://hooks.slack.com/services/never-saved");
  await expectChosen(menu(page, "Format"), "Slack");
  await menu(page, "Format").selectOption("Standard Webhooks");
  await box(page, "URL").fill("example.com");
  await menu(page, "Project").selectOption(shop.key);
  await menu(page, "Kinds of change").selectOption("Chosen kinds");
  await page.getByRole("checkbox", { name: "Task", exact: true }).uncheck();
  await press(page, "Create webhook");
  await expectText(dialog(page).getByRole("alert"), "must be an http or https URL");
  await expectAccessible(page);
  await box(page, "URL").fill(receiver.url);
  await press(page, "Create webhook");
  await press(page, "Copy");
  await expect.poll(() => clipboard(page)).toMatch(/^whsec_/);
  await page.keyboard.press("Escape");
  const [made] = await stored(reins);
  expect(made).toMatchObject({ projectKey: shop.key, kinds: expect.arrayContaining(["LIST"]) });
  expect(made.kinds).not.toContain("TASK");

  await page.getByRole("link", { name: "<b>audit/1" }).click();
  await title(page, "<b>audit/1").waitFor();
  receiver.answer = 503;
  await press(page, "Send a test");
  await expectText(dialog(page), "Not delivered. The receiver answered 503.");
  receiver.answer = 204;
  await press(page, "Send again");
  await expectText(dialog(page), "answered 204");
  await page.keyboard.press("Escape");

  await shop.write("saveList", { key: "ideas", note: "For later" });
  const attempts = page.getByRole("group", { name: "Attempts" }).getByRole("listitem");
  await expectText(attempts.first(), `Change #${await newest(reins)}`);
  await expectText(attempts.last(), "The receiver answered 503.");
  await expectAccessible(page);
  expect(await page.getByText(/whsec_|private-path/).count()).toBe(0);
  await attempts.first().getByRole("link").click();
  await expectText(page.getByRole("listitem", { name: /^Change #/ }), "For later");
});

test("tells a failing webhook from one that is off or behind, and skips what is waiting", async ({
  page,
  clock,
  reins,
  shop,
  receiver,
  visit,
}) => {
  const statuses: Record<string, number> = { "/failing": 500, "/gone": 410, "/healthy": 200 };
  receiver.answer = (response, { path }) =>
    void (statuses[path] && response.writeHead(statuses[path], { "retry-after": "3600" }).end());
  for (const key of ["failing", "gone", "healthy"])
    await write(reins, "saveWebhook", { key, url: `${receiver.origin}/${key}` });
  await shop.write("saveList", { key: "ideas" });
  await clock.setSystemTime(Date.now() + 60_000);
  await visit("webhooks");
  await expectText(row(page, "failing"), "Next attempt");
  await expectText(row(page, "gone"), "Switched off by Reins: The receiver answered 410");
  await expectText(row(page, "healthy"), "Healthy");

  // It would be failing once its attempt has timed out, but each save starts it afresh.
  const afterSaving = async (): Promise<string> => {
    await write(reins, "saveWebhook", { key: "hanging", url: `${receiver.origin}/hanging`, after: 1 });
    return row(page, "hanging").innerText();
  };
  await expect.poll(afterSaving, { interval: 1_000 }).toContain("Behind");
  await expectAccessible(page);

  statuses["/gone"] = 200;
  await act(page, "gone", "Switch on");
  await expectText(row(page, "gone"), "Healthy");
  const answersTo = (key: string) =>
    receiver.requests.filter(({ path }) => path === `/${key}`).map(({ status }) => status);
  await expect.poll(() => answersTo("gone")).toEqual([410, 200]);

  await page.getByRole("link", { name: "failing" }).click();
  await press(page, "Retry now");
  await expect.poll(() => answersTo("failing")).toEqual([500, 500]);
  await act(page, "failing", "Skip or send again…");
  await menu(page, "Go on after").selectOption("A change of my choice");
  await box(page, "Number of the change").fill("#999999");
  await press(page, "Go on from there");
  await expectText(dialog(page).getByRole("alert"), "Type a change's number");
  await menu(page, "Go on after").selectOption("The newest change");
  const skipped = await newest(reins);
  await press(page, "Go on from there");
  await dialog(page).waitFor({ state: "hidden" });
  expect((await stored(reins))[0].deliveredUpTo).toBeGreaterThanOrEqual(skipped);
  expect(answersTo("failing")).toEqual([500, 500]);
});

test("edits beside someone else, rotates the secret and deletes, and the history tells of it", async ({
  page,
  reins,
  shop,
  receiver,
  visit,
}) => {
  await write(reins, "saveWebhook", { key: "team", url: receiver.url, format: "SLACK" });
  await visit("webhooks/team");
  await press(page, "Edit…");
  await menu(page, "Format").selectOption("Standard Webhooks");
  await write(reins, "saveWebhook", { key: "team", project: shop.key });
  await press(page, "Go on anyway");
  await press(page, "Save");
  const first = await box(page, "Secret").inputValue();
  await page.keyboard.press("Escape");
  expect(await stored(reins)).toMatchObject([
    { format: "STANDARD", projectKey: shop.key, origin: receiver.origin },
  ]);

  await page.getByText("Standard Webhooks").waitFor();
  await act(page, "team", "Rotate the secret…");
  await press(page, "Rotate the secret");
  expect(await box(page, "Secret").inputValue()).not.toBe(first);
  await page.keyboard.press("Escape");

  // Nothing on the page shows that it has heard of the rotation, and until then a deletion asks first.
  await page.reload();
  await act(page, "team", "Delete…");
  await press(page, "Delete");
  await page.getByText("Get an address").waitFor();
  await page.getByRole("link", { name: "History" }).click();
  const deletion = page.getByRole("listitem", { name: `Change #${await newest(reins)}` });
  await expectText(deletion, "Webhook\nteam\nDeleted");
  expect(await deletion.getByRole("button", { name: "Revert" }).count()).toBe(0);
});

test("opens a project that was made again to its webhook only when asked", async ({
  page,
  reins,
  receiver,
  visit,
}) => {
  const project = "made-again";
  await write(reins, "saveProject", { key: project });
  await write(reins, "saveWebhook", { key: "team", url: receiver.url, project, kinds: ["LIST"] });
  await write(reins, "deleteProject", { key: project });
  await write(reins, "saveProject", { key: project });
  await visit("webhooks/team");
  await press(page, "Edit…");
  await box(page, "URL").fill(`${receiver.origin}/moved`);
  await press(page, "Save");
  await dialog(page).waitFor({ state: "hidden" });
  await write(reins, "saveList", { project, key: "unheard" });

  await visit("webhooks");
  await page.getByText("made-again (deleted)").waitFor();
  await act(page, "team", "Edit…");
  await page.getByRole("switch", { name: "Connect the project again" }).check();
  await press(page, "Save");
  await dialog(page).waitFor({ state: "hidden" });
  await write(reins, "saveList", { project, key: "heard" });
  await expect
    .poll(() => receiver.requests.map(({ json }) => json))
    .toMatchObject([{ data: { changes: [{ listKey: "heard" }] } }]);
});

test("asks nothing while its page is hidden, and catches up when it is shown", async ({
  page,
  clock,
  reins,
  receiver,
  visit,
}) => {
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await write(reins, "saveWebhook", { key: "team", url: receiver.url });
  await clock.install();
  await visit("webhooks/team");
  await page.getByText("Nothing has been sent yet.").waitFor();
  await setHidden(true);
  await clock.runFor(10_000);
  let polls = 0;
  page.on("request", (request) => void (request.postData()?.includes("WebhookAttempts") && polls++));
  await write(reins, "testWebhook", { key: "team" });
  await clock.runFor(10_000);
  expect(polls).toBe(0);

  await setHidden(false);
  await page.getByText("Delivered").waitFor();
});
