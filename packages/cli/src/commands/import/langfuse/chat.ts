import type { Message } from "@reins/prompt/fill";
import { z } from "zod";

const Placeholder = z.object({ type: z.literal("placeholder"), name: z.string() });
const ChatMessage = z.looseObject({ role: z.string(), content: z.string() });

/** Langfuse takes any role. These are the providers' and LangChain's words. */
const ROLES = new Map<string, Message["role"] | "SYSTEM">([
  ["system", "SYSTEM"],
  ["developer", "SYSTEM"],
  ["user", "USER"],
  ["human", "USER"],
  ["assistant", "ASSISTANT"],
  ["model", "ASSISTANT"],
  ["ai", "ASSISTANT"],
]);

export interface Chat {
  system: string | null;
  messages: Message[];
  notes: string[];
}

/** Sorts a chat prompt's items into a system prompt and messages. */
export function readChat(items: unknown[]): Chat {
  const system: string[] = [];
  const messages: Message[] = [];
  const notes: string[] = [];
  for (const [index, item] of items.entries()) {
    const subject = `Message ${index + 1}`;
    const placeholder = Placeholder.safeParse(item).data;
    const message = ChatMessage.safeParse(item).data;
    const role = ROLES.get(message?.role.toLowerCase() ?? "");
    if (placeholder) {
      const where =
        index === items.length - 1
          ? "after the agent's"
          : `in its place, after ${messages.length} of the agent's`;
      notes.push(
        `The placeholder "${placeholder.name}" is left out. Have your code put those messages ${where}.`,
      );
    } else if (!message || message.content.trim() === "") {
      notes.push(`${subject} is left out, since its content is empty or isn't plain text.`);
    } else if (!role) {
      notes.push(`${subject} is left out, since Reins has no role "${message.role}".`);
    } else {
      const others = Object.keys(message).filter((name) => !["type", "role", "content"].includes(name));
      if (others.length > 0) notes.push(`${subject} keeps its text, and loses ${others.join(", ")}.`);
      if (role !== "SYSTEM") messages.push({ role, content: message.content });
      else if (system.push(message.content) > 1 || messages.length > 0)
        notes.push(
          `${subject} is added to the system prompt, of which an agent has one, before all messages.`,
        );
    }
  }
  return { system: system.length > 0 ? system.join("\n\n") : null, messages, notes };
}
