import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

export const KEY = "sk-litellm-test-key";

export const DEPLOYMENTS = [
  { name: "smart", info: {} },
  { name: "smart", info: { mode: "chat", litellm_provider: "anthropic" } },
  { name: "smart", info: { mode: null } },
  { name: "openai/text-embedding-3-small", info: { mode: "embedding", litellm_provider: "openai" } },
  { name: "in-house", info: { mode: null } },
  { name: "openai/*", info: {} },
];
export const NAMES = ["smart", "openai/text-embedding-3-small", "in-house"];

/** Answers as LiteLLM's proxy_server.py does. A test changes its fields, or takes over with `intercept`. */
export async function startLiteLlm(settings = {}) {
  const proxy = { deployments: DEPLOYMENTS, refusesInfo: false, intercept: null, requests: [], ...settings };

  function answer({ url, headers }) {
    if (headers.authorization !== `Bearer ${KEY}`) {
      const message = `Authentication Error, Invalid proxy server token passed. Received API Key = ${headers.authorization}`;
      return [401, { error: { message, type: "auth_error", param: "None", code: "401" } }];
    }
    if (url === "/v1/models") {
      const ids = [...new Set(proxy.deployments.flatMap(({ name, expandsTo = [] }) => [name, ...expandsTo]))];
      const data = ids.map((id) => ({ id, object: "model", created: 1677610602, owned_by: "openai" }));
      return [200, { data, object: "list" }];
    }
    if (url !== "/model/info") return [404, { detail: "Not Found" }];
    if (proxy.refusesInfo) return [403, { detail: "Virtual key is not allowed to call this route." }];
    if (proxy.deployments.length === 0) return [500, { detail: { error: "LLM Model List not loaded in." } }];
    const data = proxy.deployments.map(({ name, info }, index) => ({
      model_name: name,
      litellm_params: { model: name },
      model_info: { id: `deployment-${index}`, db_model: false, ...info },
    }));
    return [200, { data }];
  }

  const server = createServer((request, response) => {
    proxy.requests.push(request.url);
    if (proxy.intercept) return proxy.intercept(request, response);
    const [status, body] = answer(request);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
