import { parse as parsePartialJson } from "partial-json";

/** The AI SDK's `Output` interface. It is met by hand, since the client doesn't depend on the SDK. */
export interface AiSdkOutput {
  name: string;
  responseFormat: Promise<{ type: "json"; schema: object }>;
  parseCompleteOutput(answer: { text: string }): Promise<unknown>;
  parsePartialOutput(answer: { text: string }): Promise<{ partial: unknown } | undefined>;
  createElementStreamTransform(): undefined;
}

/** Asks for JSON that fits the schema, and parses it. Holding the answer to the schema is the provider's part. */
export function jsonOutput(schema: object): AiSdkOutput {
  return {
    name: "object",
    responseFormat: Promise.resolve({ type: "json", schema: structuredClone(schema) }),
    parseCompleteOutput({ text }) {
      try {
        return Promise.resolve(JSON.parse(text));
      } catch (cause) {
        const message = "The agent has an outputSchema, but the model's answer isn't JSON.";
        return Promise.reject(new SyntaxError(message, { cause }));
      }
    },
    parsePartialOutput({ text }) {
      try {
        return Promise.resolve({ partial: parsePartialJson(text) as unknown });
      } catch {
        return Promise.resolve(undefined);
      }
    },
    createElementStreamTransform: () => undefined,
  };
}
