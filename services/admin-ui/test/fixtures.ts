import { startReins, type Reins } from "@reins/testkit";
import type { Browser, Clock, Page } from "playwright-core";
import { test as base, expect } from "vitest";
import { cleanContext, closeContext, sharedBrowser, sharedContext } from "./browser.ts";
import { startHostServer, type HostServer } from "./host-server.ts";
import { Shop, write } from "./shop.ts";

interface Fixtures {
  reins: Reins;
  browser: Browser;
  host: HostServer;
  page: Page;
  /** In place of `page.clock`, which would stay with the context for the next test. */
  clock: Clock;
  shop: Shop;
  /** Opens a host page that loads the elements and holds this markup, inside a provider with the token. */
  embed(markup: string, css?: string): Promise<void>;
}

export const CODER_PROMPT = "# Role\n\nYou write **small** changes.";

const agents = {
  "coder.md": `---\nname: Coder\ndescription: Writes the code.\nicon: hammer\ncolor: teal\n---\n${CODER_PROMPT}`,
  "critic.md": "---\nname: Critic\ndescription: Finds the flaws.\nmodel: opus\n---\nYou review.",
};

export function scriptTag(reins: Reins, query = ""): string {
  return `<script type="module" src="${reins.url}/elements/reins.js${query}"></script>`;
}

/** At the last file's address, the browser has the scripts cached and compiled. */
let lastPort = "0";

const startOn = (port: string): Promise<Reins> =>
  startReins({
    agents,
    env: {
      REINS_PORT: port,
      REINS_BUILTIN_AGENTS: "false",
      REINS_SECRET_KEY: "a key for the tests",
      REINS_WEBHOOK_ALLOW: "127.0.0.1",
    },
  });

/* oxlint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern. */
export const test = base.extend<Fixtures>({
  reins: [
    async ({}, use) => {
      // Something else may have taken the port since.
      const reins = await startOn(lastPort).catch(() => startOn("0"));
      lastPort = new URL(reins.url).port;
      await use(reins);
      await reins.stop();
    },
    { scope: "file" },
  ],
  browser: async ({}, use) => use(await sharedBrowser()),
  host: [
    async ({ reins }, use) => {
      const host = await startHostServer(reins.url);
      await use(host);
      host.close();
    },
    { scope: "file" },
  ],

  // Every test also fails on an uncaught error and on anything that a page's policy blocks.
  async page({ host, reins }, use) {
    const context = await sharedContext(host.pageWith(""));
    const complaints: string[] = [];
    context.on("weberror", (error) => {
      const { message } = error.error();
      // Firefox reports a request that got no answer as an error of the page, even where the page handles it.
      if (!message.includes("CORS request did not succeed")) complaints.push(message);
    });
    context.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) complaints.push(message.text());
    });
    await use(await context.newPage());
    await cleanContext(reins.url);
    expect(complaints).toEqual([]);
  },

  async clock({ page }, use) {
    await use(page.clock);
    await closeContext();
  },

  async shop({ reins }, use) {
    await write(reins, "setGlobalOverride", { agent: null, model: null, instructions: null });
    const shop = new Shop(reins);
    await shop.create();
    await use(shop);
  },

  async embed({ reins, host, page }, use) {
    await use(async (markup, css) => {
      const body = `${scriptTag(reins)}<reins-provider token="${reins.token}">${markup}</reins-provider>`;
      await page.goto(host.pageWith(body, css));
    });
  },
});
