import type { Locator, Page } from "@reins/testkit";

interface Picture {
  /** A page of the demo's console, without the `#`. */
  address: string;
  width: number;
  height: number;
  /** Brings the page to the moment of the picture. Resolves with the part of the window to show, unless that is all. */
  prepare(page: Page): Promise<Locator> | Promise<void>;
}

const shown = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

export const PICTURES: Record<string, Picture> = {
  console: {
    address: "/projects/shop/tasks/SHOP-142",
    width: 1420,
    height: 800,
    async prepare(page) {
      await shown(page, "Inherited instructions");
      await shown(page, "Higher numbers win.");
      // The demo's worker takes each task in turn.
      await page.getByText("This task is running.").waitFor({ state: "hidden" });
    },
  },
  overview: {
    address: "/",
    width: 1340,
    height: 860,
    prepare: (page) => page.getByRole("toolbar", { name: "Config changes" }).first().waitFor(),
  },
  proposal: {
    address: "/proposals/1",
    width: 1340,
    height: 780,
    prepare: (page) => shown(page, "Could be worse"),
  },
  history: {
    address: "/projects/shop/lists/checkout/history",
    width: 1040,
    height: 570,
    async prepare(page) {
      await shown(page, "Payments need the strongest model");
      return page.locator("reins-history");
    },
  },
  "retire-model": {
    address: "/models",
    width: 1100,
    height: 800,
    async prepare(page) {
      await page
        .getByRole("listitem", { name: "sonnet-3.7" })
        .getByRole("button", { name: "Retire…" })
        .click();
      const dialog = page.getByRole("dialog");
      await dialog.getByLabel("Replace with").selectOption("sonnet");
      await dialog.getByLabel("Note").fill("No longer on offer");
      await shown(page, "APP-61");
      return dialog;
    },
  },
  agents: {
    address: "/projects/shop/agents",
    width: 1100,
    height: 1600,
    async prepare(page) {
      const element = page.locator("reins-agent-profiles");
      await element.evaluate((node) => node.setAttribute("agents", "judge,planner,researcher,worker"));
      await element.getByRole("button", { name: /^Worker/ }).click();
      await shown(page, "Before you change anything");
      return element;
    },
  },
};
