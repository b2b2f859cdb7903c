import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { isThorough } from "../browser.ts";
import { TAGS, TAGS_ONE_BY_ONE, test, usable } from "../every-element.ts";
import { BOTH_SCHEMES, BOTH_VIEWS, expectAccessible } from "../expect-accessible.ts";

const RESET = `.reset { font-size: 62.5% }
  .reset main * { font: italic 700 30px/3 serif; color: red; text-transform: uppercase; letter-spacing: 4px;
    word-spacing: 9px; text-align: right; text-indent: 9px; white-space: pre; text-shadow: 0 0 3px red }`;

// Without a background, axe measures the host's own light heading against white.
const BRAND = `html { color-scheme: dark; background: Canvas;
  --reins-text: rgb(250, 240, 230); --reins-font: Georgia; --reins-font-size: 17px }`;

/** The size and the text styles of everything in an element. */
function looksOf(element: Locator): Promise<string[]> {
  return element.locator(".root *").evaluateAll((nodes) =>
    nodes.map((node) => {
      const { font, color, textTransform, textAlign, textShadow, width, height } = getComputedStyle(node);
      return [node.localName, font, color, textTransform, textAlign, textShadow, width, height].join(" ");
    }),
  );
}

test.for(TAGS_ONE_BY_ONE)(
  "<%s> looks the same under a host's reset, fits 360 px and passes axe in both themes",
  async (tag, { page, embed, scene }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await embed(scene.markupFor(tag), `${BOTH_SCHEMES} ${RESET}`);
    const element = await usable(page, tag);
    const looksWithReset = async (isReset: boolean) => {
      await page.evaluate((force) => document.documentElement.classList.toggle("reset", force), isReset);
      return looksOf(element);
    };
    // Icons may still be arriving between the two looks.
    await expect
      .poll(async () => {
        const [reset, plain] = [await looksWithReset(true), await looksWithReset(false)];
        return reset.filter((look, index) => look !== plain[index]);
      })
      .toEqual([]);
    await expectAccessible(page, BOTH_VIEWS);
  },
);

if (isThorough)
  test("every element takes the host's brand and colour scheme, and has parts to style", async ({
    page,
    embed,
    scene,
  }) => {
    await embed(TAGS.map(scene.markupFor).join(""), BRAND);
    for (const tag of TAGS) {
      const part = (await usable(page, tag)).locator("[part]").filter({ visible: true }).first();
      const styles = await part.evaluate((node) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`::part(${node.part[0]}) { order: 7 }`);
        document.adoptedStyleSheets = [sheet];
        const { color, colorScheme, fontFamily, fontSize, order } = getComputedStyle(node);
        return { color, colorScheme, fontFamily, fontSize, order };
      });
      expect(styles, tag).toEqual({
        color: "rgb(250, 240, 230)",
        colorScheme: "dark",
        fontFamily: "Georgia",
        fontSize: "17px",
        order: "7",
      });
      await page.keyboard.press("Escape");
    }
    // The short form has no page of its own for each element.
    await expectAccessible(page);
  });

if (isThorough)
  test("a switch takes the host's accent", async ({ page, embed, shop }) => {
    await embed(
      `<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>`,
      "html { --reins-accent: rgb(200, 0, 100) }",
    );
    expect(await page.getByRole("switch").evaluate((node) => getComputedStyle(node).backgroundColor)).toBe(
      "rgb(200, 0, 100)",
    );
  });

const OVERLAYS: [string, (element: Locator) => Promise<void>][] = [
  ["reins-agent-picker", (element) => element.getByRole("combobox").click()],
  ["reins-list-settings", (element) => element.getByRole("dialog").waitFor()],
  ["reins-lists", (element) => element.getByText("Inbox", { exact: true }).click({ button: "right" })],
  ["reins-profiles", (element) => element.getByRole("button", { name: "New profile" }).click()],
];

test.for(isThorough ? OVERLAYS : OVERLAYS.slice(0, 1))(
  "what <%s> opens isn't clipped by overflow or a transform",
  async ([tag, open], { page, embed, scene }) => {
    await embed(
      `<div>${scene.markupFor(tag)}</div>`,
      "div { height: 20px; overflow: hidden; transform: translateX(9px) }",
    );
    const element = await usable(page, tag);
    await open(element);
    const overlay = element.locator(":popover-open, :modal").last();
    const tagAtItsBottom = () =>
      overlay.evaluate((node) => {
        const { x, width, bottom } = node.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, bottom - 4)?.localName;
      });
    await expect.poll(tagAtItsBottom).toBe(tag);
  },
);
