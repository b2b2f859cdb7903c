import type { Reins } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, test } from "../../../test/console.ts";
import { press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText, setAttribute } from "../../../test/page-helpers.ts";
import type { Shop } from "../../../test/shop.ts";
import { mintToken, type Minted } from "../../../test/tokens.ts";

const authors = async (page: Page): Promise<string[]> =>
  (await page.locator("[part=author]").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

const idOf = ({ actorId }: Minted): string => `ID ${actorId.slice(-6)}`;

/** Makes a token, and with it one commit. */
async function author(reins: Reins, shop: Shop, input: Record<string, unknown>): Promise<Minted> {
  const minted = await mintToken(reins, input);
  await reins.request(
    "mutation($input: SetProjectOverrideInput!) { setProjectOverride(input: $input) { revision } }",
    { input: { project: shop.key, model: "opus", instructions: minted.actorId } },
    { token: minted.secret },
  );
  return minted;
}

test("tells authors of one name apart, and narrows the history to one", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const first = await author(reins, shop, { name: "admin" });
  const second = await author(reins, shop, { name: "admin" });
  const customer = await author(reins, shop, { name: "admin", person: "u-1", projects: [shop.key] });
  await embed(`<reins-history project="${shop.key}" token="${first.secret}"></reins-history>`, BOTH_SCHEMES);
  const everyone = [
    `admin Person's token ${idOf(customer)}`,
    `admin Token ${idOf(second)}`,
    `admin Token ${idOf(first)}`,
    "admin Server's admin token",
  ];
  const expectEveryone = () => expect.poll(async () => (await authors(page)).slice(0, 4)).toEqual(everyone);
  await expectEveryone();

  await page.getByRole("button", { name: "Show only changes by admin" }).nth(1).click();
  await expect.poll(() => authors(page)).toEqual([everyone[1]]);
  await expectText(page.locator("[part=filters]"), `Token: admin · ${idOf(second)}`);
  await expectAccessible(page);
  // The focus has moved to the button that takes the filter off.
  await page.keyboard.press("Enter");
  await expectEveryone();

  await press(page, "Filters");
  await page.getByRole("checkbox", { name: "Only mine" }).check();
  await expect.poll(() => authors(page)).toEqual([everyone[2]]);

  await setAttribute(page.locator("reins-history"), "actor-id", customer.actorId);
  await expect.poll(() => authors(page)).toEqual([everyone[0]]);
  expect(await page.getByRole("button", { name: /^Show (only|everyone)/ }).count()).toBe(0);
  expect(await page.getByRole("checkbox", { name: "Only mine" }).count()).toBe(0);

  await embed(`<reins-effective-config project="${shop.key}"></reins-effective-config>`);
  await expectText(page.locator("[part=set-in]").first(), "Token: admin · ");
});

test("a token's row leads to its changes, and the address keeps the filter", async ({
  page,
  visit,
  shop,
  reins,
}) => {
  const ci = await author(reins, shop, { name: "Nightly" });
  await visit("tokens");
  await act(page, "Nightly", "Show their changes");
  await expect.poll(() => authors(page)).toEqual([`Nightly Token ${idOf(ci)}`]);
  const address = `${reins.url}/#/history?actorId=${encodeURIComponent(ci.actorId)}`;
  expect(page.url()).toBe(address);
  await press(page, "Show everyone's changes");
  await page.waitForURL(`${reins.url}/#/history`);

  const { history } = await reins.query(`{ history(actorId: "${ci.actorId}") { nodes { revision } } }`);
  await page.goto(`${reins.url}/#/history?revision=${history.nodes[0].revision}`);
  await page.getByRole("button", { name: "Show all changes" }).waitFor();
  await press(page, "Show only changes by Nightly");
  await page.waitForURL(address);
});

test("a commit of an earlier release has only a name", async ({ page, embed, shop, reins }) => {
  await author(reins, shop, { name: "Long ago" });
  await reins.sql("update reins.commits set actor_id = null where actor = 'Long ago'");
  await embed(`<reins-history project="${shop.key}"></reins-history>`);
  await expect.poll(async () => (await authors(page))[0]).toBe("Long ago");
  expect(await page.getByRole("button", { name: "Long ago" }).count()).toBe(0);
});
