import type { WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { act, dialog, holdPushes, row, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

test("a rename shows one that was made meanwhile, and keeps what was typed", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  for (const [address, before, renameTo] of [
    ["", "Shop", (name: string) => write(reins, "saveProject", { key: shop.key, name })],
    ["/lists/inbox", "Inbox", (name: string) => shop.write("saveList", { key: "inbox", name })],
    ["/tasks/one", "one", (name: string) => shop.write("saveTask", { key: "one", title: name })],
  ] as const) {
    await visit(`projects/${shop.key}${address}`);
    await title(page, before).waitFor();
    await act(page, before, "Rename…");
    await dialog(page).getByRole("textbox").fill(`My ${before}`);
    await renameTo("Theirs");
    await expectText(dialog(page).getByRole("alert"), "renamed it to “Theirs”");
    await dialog(page).getByRole("button", { name: "Save", disabled: true }).waitFor();
    await press(page, "Keep mine");
    await page.keyboard.press("Enter");
    await title(page, `My ${before}`).waitFor();
  }
});

test("says that the record was deleted under a dialog, and doesn't bring it back", async ({
  page,
  shop,
  visit,
}) => {
  await visit(`projects/${shop.key}/lists/inbox`);
  await act(page, "one", "Rename…");
  await box(page, "Task title").fill("Back again");
  await shop.write("deleteTask", { key: "one" });
  await expectText(dialog(page).getByRole("alert"), "Someone has deleted this");
  await page.keyboard.press("Enter");
  expect(await box(page, "Task title").inputValue()).toBe("Back again");
  await press(page, "Cancel");
  expect(await shop.read(`task(key: "one") { title }`)).toEqual({ task: null });

  await press(page, "Add task");
  await shop.write("deleteList", { key: "inbox", force: true });
  await expectText(dialog(page).getByRole("alert"), "Someone has deleted “Inbox”");
});

test("before the push arrives, another field's change is passed over, and a rename stops a deletion", async ({
  page,
  shop,
  visit,
}) => {
  await holdPushes(page);
  await visit(`projects/${shop.key}/lists/inbox`);
  await title(page, "Inbox").waitFor();
  const loaded = page.waitForResponse((it) => !!it.request().postData()?.includes("ScopePath"));
  await act(page, "Inbox", "Rename…");
  await loaded;
  await box(page, "List name").fill("Mine");
  await shop.write("saveList", { key: "inbox", workingDir: "/srv" });
  await press(page, "Save");
  await title(page, "Mine").waitFor();

  await act(page, "Mine", "Delete…");
  await expectText(dialog(page), "These go with it");
  await shop.write("saveList", { key: "inbox", name: "Keep this" });
  await press(page, "Delete list");
  await expectText(dialog(page).getByRole("alert"), "renamed it to “Keep this”");
  expect(await shop.read(`list(key: "inbox") { workingDir }`)).toEqual({ list: { workingDir: "/srv" } });
  await press(page, "Go on anyway");
  await press(page, "Delete list");
  await title(page, "Shop").waitFor();
});

test("a dialog stops saying that the server is away once it is back", async ({ page, shop, visit }) => {
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket("**/graphql", (socket) => sockets.push(socket) && socket.connectToServer());
  await visit(`projects/${shop.key}/tasks`);
  await act(page, "one", "Rename…");
  await box(page, "Task title").fill("Typed");
  await expect.poll(() => sockets.length).toBeGreaterThan(0);
  await page.route("**/graphql", (route) => route.abort());
  for (const socket of sockets) await socket.close();
  await page.getByText("Connection lost").first().waitFor();
  await press(page, "Save");
  await dialog(page).getByRole("alert").waitFor();

  await page.unrouteAll();
  await dialog(page).getByRole("alert").waitFor({ state: "detached" });
  await press(page, "Save");
  await row(page, "Typed").waitFor();
});
