// `npm run pictures`: retakes the PNGs in docs/images from the demo, or only those that are named.
// It needs Chromium and pngquant, and the console looks its best with the font Inter.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, Program } from "@reins/testkit";
import { run, userEnvironment } from "./install/run.ts";
import { root } from "./pack/workspace.js";
import { PICTURES } from "./pictures/pictures.ts";

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);

const demo = new Program(process.execPath, ["--import", "tsx", "examples/demo/demo.ts"], {
  name: "The demo",
  cwd: root,
  env: { ...userEnvironment(), REINS_PORT: "0" },
});
const browser = await launchChromium();
try {
  // On a busy machine, making up the demo's past takes longer than waitForOutput waits.
  while (/^(Starting the demo…\n)?$/.test(demo.output)) await sleep(500);
  const [, url = "", token = ""] = await demo.waitForOutput(/(http\S+)\/#token=(\S+)\s/);
  for (const name of names) {
    const picture = PICTURES[name];
    if (!picture) throw new Error(`Choose from ${Object.keys(PICTURES).join(", ")}.`);
    const page = await browser.newPage({
      viewport: { width: picture.width, height: picture.height },
      deviceScaleFactor: 1.5,
      locale: "en-US",
      timezoneId: "UTC",
      reducedMotion: "reduce",
    });
    page.setDefaultTimeout(120_000);
    await page.goto(`${url}/#token=${token}`);
    await page.getByRole("main").waitFor();
    await page.goto(`${url}/#${picture.address}`);
    const part = await picture.prepare(page);

    const file = path.join(root, `docs/images/${name}.png`);
    const clip = (await part?.boundingBox()) ?? undefined;
    await page.screenshot({ path: file, clip, animations: "disabled" });
    await run(["pngquant", "--force", "--strip", "--nofs", "--output", file, file]);
    await page.close();
    console.log(file);
  }
} finally {
  await browser.close();
  await demo.kill("SIGINT");
}
