// The demo's server. It owns its data folder, so that nothing is left behind however the demo ends.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { serve } from "@reins/api";

const dataDir = mkdtempSync(path.join(tmpdir(), "reins-demo-"));
process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
process.on("disconnect", () => process.exit());

// No API can backdate a commit. The embedded database reads the time from `Date.now`, so the demo starts that
// clock in the past, and moves it forward between its edits until it is right.
const realNow = Date.now;
let msBehind = Number(process.argv[2]);
Date.now = () => realNow() - msBehind;
process.on("message", (message) => {
  msBehind = Number(message);
  process.send?.("clock set");
});

await serve({ ...process.env, REINS_DATA_DIR: dataDir });
