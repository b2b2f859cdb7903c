// A process that runs one server after another for the test kit, each with its own variables and database.
import { startOrExit } from "../src/start.ts";
import { welcome } from "../src/welcome.ts";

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
