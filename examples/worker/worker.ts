// Records a run for each question that you type, and prints what the agent would answer it with.
import { createInterface } from "node:readline";
import { aiSdkOptions, createClient, withFallbacks, type Config, type Usage } from "@reins/client";
import { support } from "./agent.ts";

function ask(config: Config<unknown>, question: string): Usage {
  // To call a model, give these options to the AI SDK's generateText(), and return its result.
  const { model, instructions, messages } = aiSdkOptions(config, { turns: question });
  console.log(`Ask ${model}: ${instructions}`);
  for (const { role, content } of messages) console.log(`  ${role}: ${content}`);
  return { inputTokens: 120, outputTokens: 30 };
}

const client = createClient();
try {
  const worker = await client.register(support, { deployment: { searchUrl: process.env.SEARCH_URL } });
  console.log("Type a question. Then change the agent in the console, or stop the server, and ask again.");

  for await (const question of createInterface({ input: process.stdin })) {
    await worker.recordRun(
      { title: question, subject: "terminal", variables: { product: "Reins" } },
      async ({ config, settings, signal, addMetadata, addUsage }) => {
        console.log(`Search ${settings.searchUrl} for ${settings.articles} articles.`);
        addUsage(await withFallbacks(config, (attempt) => ask(attempt, question), { signal }));
        addMetadata({ articles: settings.articles });
      },
    );
  }
} finally {
  // This also sends the runs that are still in the queue.
  await client.close();
}
