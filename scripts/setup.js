// Installs and builds whatever is out of date. This file keeps to syntax that an old Node.js can read.
import { readFileSync } from "fs";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const oldestSupported = engines.node.match(/[\d.]+/)[0];
const current = process.versions.node;

/** @param {string} version */
function rank(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major * 1000 + minor;
}

if (rank(current) < rank(oldestSupported)) {
  console.error(`Reins needs Node.js ${oldestSupported} or later, and this is ${current}.`);
  console.error("Get a newer one from https://nodejs.org, then run the command again.");
  process.exit(1);
}

import("./setup/steps.js")
  .then((steps) => steps.runOutdatedSteps())
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
