import { randomUUID } from "node:crypto";
import type { Postgres } from "./types.ts";

export async function startContainer(): Promise<Postgres> {
  const { GenericContainer, Wait } = await import("testcontainers");
  const password = randomUUID();
  const container = await new GenericContainer("postgres:17-alpine")
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withCommand(["postgres", "-c", "fsync=off", "-c", "max_connections=300"])
    .withExposedPorts(5432)
    // The image starts the server twice: once to initialise it, then for good.
    .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
    .start();
  return {
    url: `postgres://postgres:${password}@${container.getHost()}:${container.getMappedPort(5432)}/postgres`,
    async stop() {
      await container.stop();
    },
  };
}
