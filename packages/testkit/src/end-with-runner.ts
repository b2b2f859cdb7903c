// Vitest's workers carry on when vitest itself is killed, and so would the servers that they started.
// A worker runs this file again before each test file.
if (!process.listeners("disconnect").some(({ name }) => name === "endWithRunner")) {
  process.once("disconnect", function endWithRunner() {
    process.kill(process.pid, "SIGKILL");
  });
}
