import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { startReins, type Reins } from "@reins/testkit";
import { expect, onTestFinished } from "vitest";
import { dialog, row, test } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { write } from "../../../test/shop.ts";

async function priceOf(reins: Reins, model: string): Promise<unknown> {
  const { pricedModels } = await reins.query("{ pricedModels { name price { input cachedInput output } } }");
  return pricedModels.find(({ name }: { name: string }) => name === model)?.price;
}

test("prices a model that isn't on offer, changes the price and removes it", async ({
  page,
  reins,
  visit,
}) => {
  await visit("models");
  await expectText(row(page, "opus"), "No price");
  await press(page, "Price another model…");
  await box(page, "Model").fill(" <local> ");
  await page.keyboard.press("Enter");
  await box(page, "Input").fill("$0,075");
  await box(page, "Output").fill("1,250");
  await press(page, "Save the price");
  await expectText(dialog(page).getByRole("alert"), "thousands or decimals");
  await expectAccessible(page);
  await box(page, "Output").fill("1.25");
  await press(page, "Save the price");
  await expectText(row(page, "<local>"), "$0.075 in, $1.25 out · set in Reins");
  expect(await priceOf(reins, "<local>")).toEqual({ input: 0.075, cachedInput: null, output: 1.25 });

  await press(row(page, "<local>"), "Price…");
  await box(page, "Cached input (optional)").fill("0");
  await press(page, "Save the price");
  await expectText(row(page, "<local>"), "$0.075 in, $0.00 cached, $1.25 out");

  await press(row(page, "<local>"), "Price…");
  await press(page, "Remove the price…");
  await press(page, "Remove the price");
  await row(page, "<local>").waitFor({ state: "detached" });
  await press(page, "Undo");
  await expect.poll(() => priceOf(reins, "<local>")).toEqual({ input: 0.075, cachedInput: 0, output: 1.25 });
});

test("a price that someone sets meanwhile is shown first", async ({ page, reins, visit }) => {
  await visit("models");
  await press(row(page, "haiku"), "Price…");
  await box(page, "Input").fill("1");
  await write(reins, "setModelPrice", { model: "haiku", price: { input: 4, output: 5 } });
  await expectText(dialog(page).getByRole("alert"), "meanwhile: $4.00 in, $5.00 out");
  await dialog(page).getByRole("button", { name: "Save the price", disabled: true }).waitFor();
  await press(page, "Use theirs");
  await box(page, "Output").fill("6");
  await press(page, "Save the price");
  await expect.poll(() => priceOf(reins, "haiku")).toEqual({ input: 4, cachedInput: null, output: 6 });
});

test("LiteLLM's price shows until one is set in Reins, and again once that is removed", async ({ page }) => {
  const model_info = { input_cost_per_token: 3e-6, output_cost_per_token: 1.5e-5 };
  const proxy = createServer((_, response) =>
    response.end(JSON.stringify({ data: [{ id: "smart", model_name: "smart", model_info }] })),
  );
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const REINS_LITELLM_URL = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const reins = await startReins({ env: { REINS_LITELLM_URL, REINS_BUILTIN_AGENTS: "false" } });
  onTestFinished(() => reins.stop().finally(() => proxy.close()));
  await page.goto(`${reins.url}/#token=${reins.token}`);
  await page.getByRole("link", { name: "Models" }).click();
  await expectText(row(page, "smart"), "$3.00 in, $15.00 out · from LiteLLM");

  await press(row(page, "smart"), "Price…");
  await box(page, "Output").fill("12");
  await press(page, "Save the price");
  await expectText(row(page, "smart"), "$3.00 in, $12.00 out · set in Reins");
  await press(row(page, "smart"), "Price…");
  await press(page, "Remove the price…");
  await press(page, "Remove the price");
  await expectText(row(page, "smart"), "$15.00 out · from LiteLLM");
});
