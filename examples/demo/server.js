// The demo's server. It owns its data folder, so that nothing is left behind however the demo ends.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { serve } from "@reins/api";

const dataDir = mkdtempSync(path.join(tmpdir(), "reins-demo-"));
process.on("exit", () => rmSync(dataDir, { recursive: true, force: true }));
process.on("disconnect", () => process.exit());

await serve({ ...process.env, REINS_DATA_DIR: dataDir });
