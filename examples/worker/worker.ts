// Starts a run for each question that you type, and prints what the agent would answer it with.
import { createInterface } from "node:readline";
import { aiSdkOptions, createClient, withFallbacks, type Config } from "@reins/client";
import { support } from "./agent.ts";

function ask(config: Config<unknown>, question: string): void {
  // To call a model, give these options to the AI SDK's generateText().
  const { model, instructions, messages } = aiSdkOptions(config, { turns: question });
  console.log(`Ask ${model}: ${instructions}`);
  for (const { role, content } of messages) console.log(`  ${role}: ${content}`);
}

const client = createClient();
try {
  const worker = await client.register(support, { deployment: { searchUrl: process.env.SEARCH_URL } });
  console.log("Type a question. Then change the agent in the console, and ask again.");

  for await (const question of createInterface({ input: process.stdin })) {
    await worker.run(
      { title: question, variables: { product: "Reins" } },
      async ({ config, settings, signal, addMetadata }) => {
        console.log(`Search ${settings.searchUrl} for ${settings.articles} articles.`);
        await withFallbacks(config, (attempt) => ask(attempt, question), { signal });
        addMetadata({ articles: settings.articles });
      },
    );
  }
} finally {
  await client.close();
}
