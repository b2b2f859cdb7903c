import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  createTempFolder,
  entryOf,
  makeCertificate,
  Program,
  startOidcProvider,
  startReins,
  startReverseProxy,
  type OidcProvider,
  type Reins,
  type ReverseProxy,
} from "@reins/testkit";
import type { Page } from "playwright-core";
import { afterAll, test as base, beforeAll, expect, onTestFinished } from "vitest";
import { sharedBrowser } from "../../../test/browser.ts";
import { title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText } from "../../../test/page-helpers.ts";

let folder: Awaited<ReturnType<typeof createTempFolder>>;
let proxy: ReverseProxy;
let provider: OidcProvider;
let reins: Reins;

// Every test here goes through a proxy with TLS and a path prefix.
beforeAll(async () => {
  folder = await createTempFolder("reins-sign-in-");
  proxy = await startReverseProxy({
    prefix: "/tools/reins",
    certificate: makeCertificate(folder.path, "proxy"),
  });
  provider = await startOidcProvider(proxy.url);
  reins = await startReins({ env: provider.env });
  proxy.target = reins.url;
});

afterAll(() => Promise.all([reins?.stop(), provider?.stop(), proxy?.stop(), folder?.remove()]));

/* oxlint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern. */
const test = base.extend<{ page: Page }>({
  /** In a context of its own, since the provider remembers a person by a cookie. */
  async page({}, use) {
    const context = await (await sharedBrowser()).newContext({ locale: "en-US", ignoreHTTPSErrors: true });
    context.setDefaultTimeout(20_000);
    const errors: Error[] = [];
    context.on("weberror", (error) => errors.push(error.error()));
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

async function continueAs(page: Page, account: string): Promise<void> {
  await page.getByLabel("Account").fill(account);
  await press(page, "Continue");
}

async function signIn(page: Page, address: string, account = "ada"): Promise<void> {
  await page.goto(proxy.url + address);
  await press(page, "Sign in");
  await continueAs(page, account);
}

const tokenIn = (page: Page) => page.evaluate(() => localStorage.getItem("reins-token:/tools/reins/") ?? "");
const works = async (token: string) => !(await reins.request("{ revision }", {}, { token })).errors;

async function revokeNewest(): Promise<void> {
  const { tokens } = await reins.query("{ tokens(first: 1) { nodes { id } } }");
  await reins.query("mutation ($id: ID!) { revokeToken(input: { id: $id }) { revision } }", tokens.nodes[0]);
}

test("a person signs in, comes back to their page, edits, is named in the history, and signs out", async ({
  page,
}) => {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await signIn(page, "#/defaults");
  await box(page, "Instructions").fill("Be kind.");
  expect(page.url()).toBe(`${proxy.url}#/defaults`);
  await press(page, "Save");
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("main").getByText("Ada Lovelace").first().waitFor();

  const token = await tokenIn(page);
  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  expect(addresses.filter((url) => url.includes(token))).toEqual([]);
  expect(entries.filter(({ url }) => url.includes("#sign-in"))).toEqual([]);

  expect(await works(token)).toBe(true);
  await press(page, "Sign out");
  await title(page, "Sign in to Reins").waitFor();
  await expect.poll(() => works(token)).toBe(false);
});

test("a revoked sign-in ends at once, and an unsaved edit outlasts signing in again", async ({ page }) => {
  await signIn(page, "#/defaults");
  await box(page, "Instructions").fill("Not saved yet.");
  await revokeNewest();
  await page.getByText("Your access to these settings has ended.").waitFor();

  // The provider still knows the person, so the new tab asks nothing.
  await press(page, "Sign in");
  await expect.poll(() => box(page, "Instructions").inputValue()).toBe("Not saved yet.");
});

test("says that the eight hours are over, and keeps the address", async ({ page }) => {
  await signIn(page, "#/catalog?search=cod");
  await title(page, "Catalog").waitFor();
  await page.goto("about:blank");
  await revokeNewest();
  await page.clock.setSystemTime(Date.now() + 8 * 3_600_000);
  await page.goto(`${proxy.url}#/catalog?search=cod`);
  await expectText(page.getByRole("alert"), "A sign-in lasts eight hours");
  await press(page, "Sign in");
  await title(page, "Catalog").waitFor();
  expect(page.url()).toBe(`${proxy.url}#/catalog?search=cod`);
});

test("tells a person without a role why, takes a pasted token, and doesn't revoke that", async ({ page }) => {
  provider.accounts.guest = { groups: ["<i>visitors</i>"] };
  await signIn(page, "#/catalog", "guest");
  await expectText(page.getByRole("alert"), "Your account has no role in Reins.");
  await expectText(page.getByRole("alert"), 'claim "groups" holds "<i>visitors</i>"');
  await page.getByText("Paste a token instead").click();
  await expectAccessible(page);

  const made = await reins.query(
    `mutation { createToken(input: { name: "Team", role: VIEWER }) { secret } }`,
  );
  await page.getByLabel("Token").fill(made.createToken.secret);
  await press(page, "Use this token");
  await title(page, "Catalog").waitFor();
  await press(page, "Sign out");
  await title(page, "Sign in to Reins").waitFor();
  expect(await works(made.createToken.secret)).toBe(true);
});

test("lets a person who chose an account without a role choose another", async ({ page }) => {
  await signIn(page, "", "guest");
  await expectText(page.getByRole("alert"), "no role");
  await press(page, "Sign in");
  await continueAs(page, "ada");
  await page.getByText("Ada Lovelace").first().waitFor();
});

test("believes no link to a sign-in that the tab didn't begin, and leads from another address to its own", async ({
  page,
}) => {
  await page.goto(`${reins.url}/#sign-in?challenge=guess&error=FORBIDDEN&message=Call+this+number`);
  await expectText(page.getByRole("alert"), "didn't begin in this tab");
  expect(await page.getByText("Call this number").count()).toBe(0);
  await page.getByRole("link", { name: "Go to" }).click();
  await page.getByRole("button", { name: "Sign in", exact: true }).waitFor();
  expect(page.url()).toBe(proxy.url);
});

test("a link with another token revokes the sign-in that it replaces", async ({ page }) => {
  await signIn(page, "");
  await expect.poll(() => tokenIn(page).catch(() => "")).not.toBe("");
  const token = await tokenIn(page);
  await page.goto(`${proxy.url}#token=${reins.token}`);
  await expect.poll(() => works(token)).toBe(false);
  expect(await tokenIn(page)).toBe(reins.token);
});

test("reins login opens the browser, and later commands act as the person", async ({ page }) => {
  // Stands in for the programs that open a browser on Linux and on macOS.
  const opened = join(folder.path, "opened");
  for (const name of ["xdg-open", "open"])
    await writeFile(join(folder.path, name), `#!/bin/sh\nprintf %s "$1" > "${opened}"\n`, { mode: 0o755 });
  const env = {
    PATH: folder.path,
    HOME: folder.path,
    REINS_URL: proxy.url,
    NODE_EXTRA_CA_CERTS: join(folder.path, "proxy.crt"),
  };
  function command(...args: string[]): Program {
    const program = new Program(process.execPath, [entryOf("command"), ...args], { name: "reins", env });
    onTestFinished(async () => void (await program.kill("SIGKILL")));
    return program;
  }

  const login = command("login");
  await expect.poll(() => readFile(opened, "utf8"), { timeout: 45_000 }).toContain("/auth/start");
  await page.goto(await readFile(opened, "utf8"));
  await continueAs(page, "ada");
  await page.getByText("You are signed in.").waitFor();
  expect(await login.waitForExit()).toBe(0);

  await writeFile(join(folder.path, "tone.md"), "Be brief.");
  expect(await command("snippet", "set", "tone", join(folder.path, "tone.md")).waitForExit()).toBe(0);
  const { history } = await reins.query("{ history(first: 1) { nodes { actor actorKind } } }");
  expect(history.nodes).toEqual([{ actor: "Ada Lovelace", actorKind: "SIGNED_IN" }]);
});
