// A process that runs one server after another for the test kit, each with its own variables and database.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { startOrExit } from "../src/start.ts";
import { welcome } from "../src/welcome.ts";

// Stretching the secret key is slow on purpose, a quarter of a start, and most tests have the same one.
const { scryptSync } = crypto;
const stretched = new Map();
crypto.scryptSync = (...input) => {
  const key = JSON.stringify(input);
  if (!stretched.has(key)) stretched.set(key, scryptSync(...input));
  return stretched.get(key);
};
syncBuiltinESMExports();

process.on("message", async ({ cwd, env }) => {
  process.chdir(cwd);
  const { server, options } = await startOrExit(env);
  process.once("SIGTERM", async () => {
    await server.stop();
    // On stderr, so that it comes after the last line of the log.
    console.error("The process is free.");
  });
  console.log(welcome(server, options));
});
