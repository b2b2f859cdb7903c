import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * Stands in for OpenAI's chat completions and responses and Anthropic's messages, and keeps each request's body.
 * Each answer took 1,000 input tokens, of which 600 were read from the cache and 300 written to it, and gave 50.
 */
export async function startProvider({ answer = "Hello.", overloaded = [], callsTool, renames = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://provider");
    const reply = {
      "/v1/chat/completions": asOpenAi,
      "/v1/responses": asResponse,
      "/v1/messages": asAnthropic,
    }[pathname];
    if (!reply) return void response.writeHead(404).end();
    const body = await json(request);
    requests.push(body);
    if (overloaded.includes(body.model)) {
      const error = { type: "overloaded_error", message: `${body.model} is overloaded.` };
      return void response.writeHead(529, JSON_TYPE).end(JSON.stringify({ type: "error", error }));
    }
    const { whole, events } = reply(
      renames[body.model] ?? body.model,
      answer,
      callsTool,
      `call_${requests.length}`,
    );
    if (!body.stream) return void response.writeHead(200, JSON_TYPE).end(JSON.stringify(whole));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      events.map((it) => `${it.type ? `event: ${it.type}\n` : ""}data: ${JSON.stringify(it)}\n\n`).join(""),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** The variables with which Claude Code keeps its files in `home`, and talks only to the stand-in at `url`. */
export function claudeEnvironment(url, home) {
  return {
    HOME: home,
    TMPDIR: home,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "none",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    // The stand-in is no proxy, so a request to any other host fails there.
    HTTPS_PROXY: url,
    NO_PROXY: "127.0.0.1",
  };
}

const JSON_TYPE = { "content-type": "application/json" };
const OPENAI_CACHE = { cached_tokens: 600, cache_write_tokens: 300 };

function asOpenAi(model, text, tool, id) {
  const head = { id: "chat", created: 0, model };
  const usage = { prompt_tokens: 1000, completion_tokens: 50, prompt_tokens_details: OPENAI_CACHE };
  const call = tool && {
    id,
    type: "function",
    function: { name: tool.name, arguments: JSON.stringify(tool.input) },
  };
  const message = call ? { role: "assistant", tool_calls: [call] } : { role: "assistant", content: text };
  return {
    whole: { ...head, usage, choices: [{ index: 0, message, finish_reason: call ? "tool_calls" : "stop" }] },
    events: [
      ...text.match(/.{1,8}/gs).map((content) => ({ ...head, choices: [{ index: 0, delta: { content } }] })),
      { ...head, choices: [{ index: 0, delta: {}, finish_reason: "stop" }] },
      { ...head, choices: [], usage },
    ].map((chunk) => ({ object: "chat.completion.chunk", usage: null, ...chunk })),
  };
}

function asResponse(model) {
  const usage = { input_tokens: 1000, output_tokens: 50, input_tokens_details: OPENAI_CACHE };
  return { whole: { id: "response", object: "response", model, output: [], usage } };
}

function asAnthropic(model, text, tool, id) {
  const usage = {
    input_tokens: 100,
    cache_read_input_tokens: 600,
    cache_creation_input_tokens: 300,
    output_tokens: 50,
  };
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
  const stop_reason = tool ? "tool_use" : "end_turn";
  const [block, empty, delta] = tool
    ? [
        { type: "tool_use", id, ...tool },
        { input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(tool.input) },
      ]
    : [{ type: "text", text }, { text: "" }, { type: "text_delta", text }];
  return {
    whole: { ...message, content: [block], stop_reason },
    events: [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: { ...block, ...empty } },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ],
  };
}
