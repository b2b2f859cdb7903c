import { defineAgent, ui } from "@reins/agent-defs";
import { z } from "zod";

export const supportAgent = defineAgent({
  key: "support",
  name: "Support assistant",
  description: "Answers a ticket from the help articles, or hands it to the right team.",
  translations: { de: { name: "Support-Assistent" }, fr: { name: "Assistant du support" } },
  icon: "life-buoy",
  color: "#0ea5e9",
  category: "business",
  tags: ["support", "search"],
  model: "sonnet",
  fallbackModels: ["opus"],
  parameters: { temperature: 0.3, maxOutputTokens: 800 },
  prompt: [
    "You answer support tickets. Use only what the help articles say, and link to each one you use.",
    "{{> tone-of-voice}}",
    "{{> privacy}}",
  ].join("\n\n"),
  messages: [
    { role: "user", content: "My parcel is three days late. Where is it?" },
    { role: "assistant", content: "Sorry for the wait. You can follow it under [Orders](/help/tracking)." },
  ],

  settings: z.object({
    tone: z
      .enum(["friendly", "neutral", "formal"])
      .default("neutral")
      .meta(ui.radio({ label: "Tone" })),
    articles: z
      .int()
      .min(1)
      .max(20)
      .default(5)
      .meta(ui.slider({ label: "Articles to read", help: "More articles find more, and cost more." })),
    escalation: z
      .object({
        enabled: z
          .boolean()
          .default(true)
          .meta(ui.switch({ label: "Hand over when unsure" })),
        topics: z
          .array(z.string())
          .default(["legal"])
          .meta(ui.chips({ label: "Always hand over", visibleWhen: { field: "enabled", equals: true } })),
      })
      .prefault({})
      .meta(ui.field({ label: "Escalation" })),
    searchKey: z
      .string()
      .optional()
      .meta(ui.secret({ label: "Search API key" })),
  }),

  startEvents: { ticket: z.object({ subject: z.string(), body: z.string() }).describe("A customer wrote.") },
  stopEvents: {
    reply: z.object({ text: z.string() }).describe("The answer for the customer."),
    handover: z.object({ team: z.string() }).describe("A team takes the ticket."),
  },
  steps: {
    classify: { accepts: ["ticket"], emits: ["question", "unsure"] },
    search: { accepts: ["question"], emits: ["articles", "unsure"] },
    answer: { accepts: ["articles"], emits: ["reply"] },
    escalate: { accepts: ["unsure"], emits: ["handover"] },
  },
});
