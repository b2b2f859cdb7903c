// Vitest's workers carry on when vitest itself is killed, and so would the servers that they started.
process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
