import { expect } from "vitest";
import { test } from "../../../test/fixtures.ts";
import { recordRuns } from "../../../test/recorded-runs.ts";
import { mintToken } from "../../../test/tokens.ts";

test(
  "with too many groups and commits, the sums stay whole and it says what it leaves out",
  { timeout: 300_000 },
  async ({ page, embed, reins, shop }) => {
    const days = Array.from({ length: 80 }, (_, day) => ({
      startedAt: new Date(Date.now() - (day + 1) * 86_400_000).toISOString(),
    }));
    for (let index = 0; index < 205; index++) {
      await shop.write("setProjectOverride", { model: `model-${index}` });
      if (index < 40) await recordRuns(reins, { project: shop.key }, days);
    }
    const { secret } = await mintToken(reins, { role: "VIEWER", projects: [shop.key] });
    await embed(`<reins-run-stats token="${secret}" range="90d" by="model"></reins-run-stats>`);

    for (const remark of ["too many groups", "These are the first 20", "aren't marked"])
      await page.getByText(remark).waitFor();
    const chart = page.getByRole("toolbar", { name: "Runs" });
    await expect.poll(() => chart.getByRole("button", { name: /Total 40$/ }).count()).toBe(80);
    expect(await page.locator("[part=row]").count()).toBe(20);
  },
);
