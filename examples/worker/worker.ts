// Starts a run for each question that you type, and prints what the agent would answer it with.
import { createInterface } from "node:readline";
import { aiSdkOptions, createClient } from "@reins/client";
import { support } from "./agent.ts";

const client = createClient();
try {
  const worker = await client.register(support, { deployment: { searchUrl: process.env.SEARCH_URL } });
  console.log("Type a question. Then change the agent in the console, and ask again.");

  for await (const question of createInterface({ input: process.stdin })) {
    await worker.run(
      { title: question, variables: { product: "Reins" } },
      ({ config, settings, addMetadata }) => {
        // To call a model, spread these options into the AI SDK's generateText().
        const { model, instructions } = aiSdkOptions(config);
        console.log(`Search ${settings.searchUrl} for ${settings.articles} articles.`);
        console.log(`Ask ${model}: ${instructions}`);
        addMetadata({ articles: settings.articles });
      },
    );
  }
} finally {
  await client.close();
}
