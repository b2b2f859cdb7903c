import { expect, test } from "vitest";
import { anchorsOf, leadsNowhere, linksIn } from "./links.ts";
import { DOCS, PAGES, readPage } from "./pages.ts";

const INDEX = "docs/README.md";

test("the tutorial and each guide have fewer than 1,200 words, as wc counts them", () => {
  const lessons = DOCS.filter((page) => page === "docs/tutorial.md" || page.startsWith("docs/guides/"));
  expect(lessons).toContain("docs/guides/rollout.md");
  expect(lessons.filter((page) => readPage(page).match(/\S+/g).length >= 1200)).toEqual([]);
});

test("every relative link leads to a file, and to a heading if it names one", () => {
  const broken = ["CHANGELOG.md", ...PAGES].flatMap((page) =>
    linksIn(page, readPage(page))
      .filter(leadsNowhere)
      .map((link) => `${page} links to ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the index lists every page", () => {
  const listed = linksIn(INDEX, readPage(INDEX));
  expect(DOCS.filter((page) => page !== INDEX && !listed.includes(page))).toEqual([]);
});

test("a link to a missing file, image or heading is found, also in a table or in HTML", () => {
  const markdown = [
    "[a](#guides) [b](../README.md) [c](https://example.com/gone) `[d](code.md)`",
    "[e](#gone) ![f](images/gone.png)",
    "| a |\n| - |\n| [g](guides/gone.md) |",
    '<img src="gone.svg">',
  ].join("\n\n");
  expect(linksIn(INDEX, markdown).filter(leadsNowhere)).toEqual([
    "docs/README.md#gone",
    "docs/images/gone.png",
    "docs/guides/gone.md",
    "docs/gone.svg",
  ]);
});

test("headings get the anchors that GitHub gives them", () => {
  expect(anchorsOf("# 1. Don't stop\n## `<reins-runs>`, too\n## Notes\n## Notes\n```\n# code\n```")).toEqual([
    "1-dont-stop",
    "reins-runs-too",
    "notes",
    "notes-1",
  ]);
});
