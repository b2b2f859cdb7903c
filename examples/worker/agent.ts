import { defineAgent, ui } from "@reins/agent-defs";
import { z } from "zod";

export const support = defineAgent({
  key: "support",
  name: "Support assistant",
  description: "Answers customers from the knowledge base.",
  translations: { de: { name: "Support-Assistent" } },
  icon: "life-buoy",
  category: "business",
  model: "sonnet",
  fallbackModels: ["haiku"],
  parameters: { maxOutputTokens: 1000 },
  prompt: "You answer questions about {product} from the knowledge base.",
  messages: [
    { role: "user", content: "Can {product} make coffee?" },
    { role: "assistant", content: "The knowledge base doesn't say, so I don't know." },
  ],
  variables: ["product"],

  // Administrators set these, in a form that is built from this schema.
  settings: z.object({
    articles: z
      .int()
      .min(1)
      .max(20)
      .default(5)
      .meta(ui.slider({ label: "Articles to read" })),
    rerank: z.boolean().default(false).meta(ui.switch()),
    reranker: z
      .string()
      .optional()
      .meta(ui.model({ mode: "rerank", visibleWhen: { field: "rerank", equals: true } })),
    searchKey: z.string().optional().meta(ui.secret()),
  }),

  // Whoever deploys the worker sets these. The server never learns of them.
  deployment: z.object({ searchUrl: z.url().default("http://127.0.0.1:7700") }),

  startEvents: { question: z.object({ text: z.string() }).describe("A customer asked something.") },
  stopEvents: { answer: z.object({ text: z.string() }) },
  steps: {
    search: { accepts: ["question"], emits: ["articles"] },
    write: { accepts: ["articles"], emits: ["answer"] },
  },
});
