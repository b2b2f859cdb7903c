// Times the console's pages in Chromium on a site of ordinary size, against one a hundredth of that.
// Run with: npm run bench:console
import { launchChromium, startReins, type Reins } from "@reins/testkit";
import { buildLargeSite } from "./large-site.ts";
import { figure, median, printTable, type Row } from "./speed/table.ts";

const WARM_UP = 2;
const SAMPLES = 7;
const GOAL_RATIO = 3;

/** Each with a text that shows once its data is there. */
const PAGES: [what: string, address: string, lastToLoad: RegExp][] = [
  ["the projects", "", /\d tasks/],
  ["a project's lists", "projects/p0", /srv\/p0\/l0/],
  ["a project's tasks", "projects/p0/tasks", /t10/],
  ["a task", "projects/p0/tasks/t10", /Mind p0/],
  ["the history", "history", /Revert/],
  ["the models", "models", /Named in/],
];

const [small, large] = [
  await startReins({ database: "postgres" }),
  await startReins({ database: "postgres" }),
];
const browser = await launchChromium();
try {
  await buildLargeSite(small, { scale: 0.01, loggedChanges: 0 });
  await buildLargeSite(large, { loggedChanges: 0 });

  const [openSmall, openLarge] = [await signIn(small), await signIn(large)];
  const rows: Row[] = [];
  for (const [what, address, lastToLoad] of PAGES) {
    const [onSmall, onLarge]: [number[], number[]] = [[], []];
    for (let round = 0; round < WARM_UP + SAMPLES; round++) {
      onSmall.push(await openSmall(address, lastToLoad));
      onLarge.push(await openLarge(address, lastToLoad));
    }
    const [baseline, measured] = [median(onSmall.slice(WARM_UP)), median(onLarge.slice(WARM_UP))];
    rows.push({
      what: `opening ${what}`,
      reins: figure(measured, " ms"),
      baseline: `a hundredth of the size, ${figure(baseline, " ms")}`,
      result: measured / baseline,
      goal: { atMost: GOAL_RATIO },
    });
  }
  printTable(rows);
} finally {
  await Promise.all([browser.close(), small.stop(), large.stop()]);
}

/** Gives a function that opens a page from an empty one, and resolves to the milliseconds that took. */
async function signIn({
  url,
  token,
}: Reins): Promise<(address: string, lastToLoad: RegExp) => Promise<number>> {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${url}/#token=${token}`);
  await page.getByText("admin", { exact: true }).waitFor();
  return async (address, lastToLoad) => {
    await page.goto(`${url}/#/nowhere`);
    await page.getByText("There is no such page").waitFor();
    // In the page and at every frame, as Playwright looks too seldom.
    return page.evaluate<number>(`new Promise((resolve) => {
      const shows = (root) => ${String(lastToLoad)}.test([...root.children].map((it) => it.textContent).join()) ||
        [...root.querySelectorAll("*")].some((it) => it.shadowRoot && shows(it.shadowRoot));
      const start = performance.now();
      const look = () => (shows(document.body) ? resolve(performance.now() - start) : requestAnimationFrame(look));
      location.hash = "/${address}";
      look();
    })`);
  };
}
