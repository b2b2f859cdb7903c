// Times the console's pages in Chromium on a site of ordinary size, against one a hundredth of that.
// Run with: npm run bench:console
import { launchChromium, startReins, type Reins } from "@reins/testkit";
import { buildLargeSite } from "./large-site.ts";
import { figure, median, printTable, type Row } from "./speed/table.ts";

type Page = Awaited<ReturnType<typeof browser.newPage>>;

const WARM_UP = 2;
const SAMPLES = 7;
const GOAL_RATIO = 3;

interface Visit {
  address: string;
  /** A text that shows once its data is there. */
  lastToLoad: RegExp;
  /** Times typing this into its search box, until that text has gone, in place of the opening. */
  search?: string;
}

const VISITS: Record<string, Visit> = {
  "opening the projects": { address: "projects", lastToLoad: /\d tasks/ },
  "opening a project's lists": { address: "projects/p0", lastToLoad: /srv\/p0\/l0/ },
  "opening a project's tasks": { address: "projects/p0/tasks", lastToLoad: /t10/ },
  "opening a task": { address: "projects/p0/tasks/t10", lastToLoad: /Mind p0/ },
  "opening the history": { address: "history", lastToLoad: /Revert/ },
  "opening the models": { address: "models", lastToLoad: /Named in/ },
  "searching the agents": { address: "projects/p0/agents", lastToLoad: /agent-0/, search: "agent-4" },
};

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
  for (const [what, visit] of Object.entries(VISITS)) {
    const [onSmall, onLarge]: [number[], number[]] = [[], []];
    for (let round = 0; round < WARM_UP + SAMPLES; round++) {
      onSmall.push(await openSmall(visit));
      onLarge.push(await openLarge(visit));
    }
    const [baseline, measured] = [median(onSmall.slice(WARM_UP)), median(onLarge.slice(WARM_UP))];
    rows.push({
      what,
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
async function signIn({ url, token }: Reins): Promise<(visit: Visit) => Promise<number>> {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${url}/#token=${token}`);
  await page.getByText("admin", { exact: true }).waitFor();
  return async ({ address, lastToLoad, search }) => {
    await page.goto(`${url}/#/nowhere`);
    await page.getByText("There is no such page").waitFor();
    const opening = await timeInPage(page, `location.hash = "/${address}"`, lastToLoad, true);
    if (search === undefined) return opening;
    await page.getByRole("searchbox").focus();
    const typing = `document.execCommand("insertText", false, "${search}")`;
    return timeInPage(page, typing, lastToLoad, false);
  };
}

/** From an action until a text shows, or has gone. In the page and at every frame, as Playwright looks too seldom. */
function timeInPage(page: Page, action: string, text: RegExp, isShown: boolean): Promise<number> {
  return page.evaluate<number>(`new Promise((resolve) => {
    const shows = (root) => ${String(text)}.test([...root.children].map((it) => it.textContent).join()) ||
      [...root.querySelectorAll("*")].some((it) => it.shadowRoot && shows(it.shadowRoot));
    const start = performance.now();
    const look = () => shows(document.body) === ${isShown} ? resolve(performance.now() - start) : requestAnimationFrame(look);
    ${action};
    look();
  })`);
}
