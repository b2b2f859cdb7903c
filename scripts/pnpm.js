// Runs the pinned pnpm on a computer that has only npm: `node scripts/pnpm.js -r build`.
import { runPnpm } from "./setup/pinned-pnpm.js";

process.exitCode = runPnpm(process.argv.slice(2), { stdio: "inherit" }).status ?? 1;
