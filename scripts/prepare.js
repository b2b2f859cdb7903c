// npm runs this in its own clone when it installs Reins from a git URL, and then packs that clone.
import { execFileSync } from "node:child_process";
import { localEnvironment, undoLinkToClone } from "./pack/global-install.js";
import { carryForServer } from "./pack/stage.js";
import { root } from "./pack/workspace.js";

// It is also run by the pnpm that the setup starts, and by `npx reins` in a checkout. Neither packs anything.
const isByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
const isByNpx = process.env.npm_command === "exec";

if (!isByPnpm && !isByNpx) {
  undoLinkToClone();
  execFileSync(process.execPath, ["scripts/setup.js"], {
    cwd: root,
    env: localEnvironment(),
    stdio: "inherit",
  });
  carryForServer(root);
}
