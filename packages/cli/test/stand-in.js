#!/usr/bin/env node
// Stands in for Claude Code. It prints what it was given as one line of JSON, and then does as STAND_IN says.
import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";

const { exit, killedBy, ignore, exitOn, wait } = JSON.parse(process.env.STAND_IN ?? "{}");
if (ignore) process.on(ignore, () => console.log(`ignored ${ignore}`));
if (exitOn) process.on(exitOn, () => process.exit(0));

const args = process.argv.slice(2);
const path = args.find((_, index) => args[index - 1] === "--append-system-prompt-file");
const file = path && {
  path,
  text: readFileSync(path, "utf8"),
  folderMode: statSync(dirname(path)).mode & 0o777,
};
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("REINS_")));
const place = { cwd: process.cwd(), pwd: process.env.PWD };
console.log(JSON.stringify({ args, file, env, place, parent: process.ppid, stdin: readFileSync(0, "utf8") }));

if (killedBy) process.kill(process.pid, killedBy);
// Bounded, so that a failed test leaves nothing behind for long.
if (wait) setTimeout(() => {}, 60_000);
process.exitCode = exit;
