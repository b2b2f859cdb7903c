import { sized } from "@reins/testkit";
import { expect, onTestFinished } from "vitest";
import { attributesOf, TAGS, usable } from "./every-element.ts";
import { test } from "./network.ts";
import { TestProposal } from "./proposal-scene.ts";
import { write } from "./shop.ts";

const PANEL_BYTES = 50_000;
const PANEL_REQUESTS = 16;
const PROPOSAL_BYTES = 65_000;
const SETTINGS_BYTES = 40_000;

/** All but the form, which has a limit of its own. The short form takes those that are within 5 kB of the limit. */
const PANELS = sized(
  ["reins-defaults", "reins-history", "reins-list-settings", "reins-profile-editor"],
  TAGS.filter((tag) => attributesOf(tag).includes("token")),
);

// In French, as English needs no download of its own and French has the longest texts.
const inFrench = (markup: string): string => `<div lang="fr">${markup}</div>`;
const sizeOf = (scripts: { bytes: number }[]): number => scripts.reduce((sum, { bytes }) => sum + bytes, 0);

test.for(PANELS)(
  "until it is usable and idle, <%s> downloads at most 50 kB of gzipped script for an administrator",
  async (tag, { page, network, scene, annotate }) => {
    await page.goto(network.pageWith(inFrench(scene.markupFor(tag))));
    await usable(page, tag);
    await network.idle();

    const { scripts } = network;
    await annotate(`<${tag}>: ${sizeOf(scripts)} bytes in ${scripts.length} requests`);
    expect(scripts.filter(({ bytes }) => !(bytes > 0))).toEqual([]);
    expect(sizeOf(scripts), JSON.stringify(scripts)).toBeLessThanOrEqual(PANEL_BYTES);
    expect(scripts.length).toBeLessThanOrEqual(PANEL_REQUESTS);
  },
);

test("a proposal's page downloads at most 65 kB, with a trial's results", async ({
  page,
  network,
  reins,
  shop,
  annotate,
}) => {
  await shop.write("setProjectOverride", { instructions: "Answer in a plain and short way." });
  const proposal = await new TestProposal(reins, shop).create();
  onTestFinished(async () => void (await proposal.write("closeProposal")));
  await proposal.write("setTrial", { percent: 50 });
  await page.goto(
    network.pageWith(inFrench(`<reins-proposals proposal="${proposal.number}"></reins-proposals>`)),
  );
  await page.locator("[part=verdict]").waitFor();
  await usable(page, "reins-proposals");
  await network.idle();
  await annotate(`The page: ${sizeOf(network.scripts)} bytes in ${network.scripts.length} requests`);
  expect(sizeOf(network.scripts), JSON.stringify(network.scripts)).toBeLessThanOrEqual(PROPOSAL_BYTES);
});

test("the form for an agent's settings adds at most 40 kB to an editor, once it shows such an agent", async ({
  page,
  network,
  reins,
  shop,
  annotate,
}) => {
  await page.goto(
    network.pageWith(inFrench(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>`)),
  );
  await usable(page, "reins-defaults");
  await network.idle();
  network.scripts.length = 0;

  const settingsSchema = { type: "object", properties: { topic: { type: "string", title: "Topic" } } };
  await write(reins, "registerBlueprint", { key: "writer", name: "Writer", settingsSchema });
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "writer" } });
  await page.getByRole("textbox", { name: "Topic" }).waitFor();
  await network.idle();
  await annotate(`The form: ${sizeOf(network.scripts)} bytes in ${network.scripts.length} requests`);
  expect(sizeOf(network.scripts)).toBeGreaterThan(0);
  expect(sizeOf(network.scripts)).toBeLessThanOrEqual(SETTINGS_BYTES);
});
