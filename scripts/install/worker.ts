// Copied into a project that has installed the tarballs, then compiled and run there.
import { defineAgent } from "@reins/agent-defs";
import { createClient } from "@reins/client";
import { z } from "zod";

const reader = defineAgent({
  key: "reader",
  name: "Reader",
  model: "sonnet",
  settings: z.object({ articles: z.int().default(5) }),
});

const client = createClient();
const worker = await client.register(reader);
await worker.run({}, ({ config, settings }) => {
  // @ts-expect-error With a second Zod, or with none, the settings would lose their type.
  settings.articles satisfies string;
  console.log(`${settings.articles.toFixed()} articles on ${config.model}`);
});
await client.close();
