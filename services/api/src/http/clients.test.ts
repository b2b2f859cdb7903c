import { hash } from "node:crypto";
import { getIntrospectionQuery } from "graphql";
import { auditServer } from "graphql-http";
import { describe, expect, it } from "vitest";
import { openSocket } from "../../test/raw-socket.ts";
import { endsWith, sharedScene } from "../../test/scene.ts";

const scene = sharedScene();
const PLAIN = "application/json; charset=utf-8";
const GRAPHQL = "application/graphql-response+json; charset=utf-8";
/** What Apollo Client 4 sends. It shows the errors of an answer other than 200 only if that has the first type. */
const APOLLO = "application/graphql-response+json,application/json;q=0.9";
const CONFIG = "{ effectiveConfig { model } }";

async function send(body, { headers, method = "POST", token = scene.reins.token } = {}) {
  const params = Object.entries(body).map(([name, it]) => [
    name,
    typeof it === "string" ? it : JSON.stringify(it),
  ]);
  const response = await fetch(
    `${scene.reins.url}/graphql${method === "GET" ? `?${new URLSearchParams(params)}` : ""}`,
    {
      method,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
      ...(method !== "GET" && { body: JSON.stringify(body) }),
    },
  );
  const { status } = response;
  return {
    status,
    type: response.headers.get("content-type"),
    allow: response.headers.get("allow"),
    ...(await response.json()),
  };
}

it("passes every audit of GraphQL over HTTP", async () => {
  const results = await auditServer({
    url: `${scene.reins.url}/graphql`,
    fetchFn: (url, init) =>
      fetch(url, { ...init, headers: { ...init?.headers, authorization: `Bearer ${scene.reins.token}` } }),
  });
  expect(results.length).toBeGreaterThanOrEqual(61);
  expect(results.filter(({ status }) => status !== "ok").map(({ name, reason }) => [name, reason])).toEqual(
    [],
  );
});

describe("the content type", () => {
  it.each([
    [APOLLO, GRAPHQL],
    ["application/json;q=0.5, application/graphql-response+json", GRAPHQL],
    ["application/graphql-response+json;q=0.5, application/json", PLAIN],
    ["application/graphql-response+json;q=0, */*", PLAIN],
    ["multipart/mixed;deferSpec=20220824, application/graphql-response+json; charset=utf-8", GRAPHQL],
    ["*/*", PLAIN],
    ["text/html", PLAIN],
  ])("follows Accept: %s, for answers, cached answers and refusals", async (accept, type) => {
    const headers = { accept };
    for (const query of ["{ revision }", CONFIG, CONFIG, CONFIG]) {
      expect(await send({ query }, { headers })).toMatchObject({ status: 200, type, data: {} });
    }
    const status = type === PLAIN ? 200 : 400;
    const badVariable = (field) => ({ query: `query ($p: ID!) { ${field} }` });
    for (const body of [
      { query: "{ nope }" },
      badVariable("project(key: $p) { key }"),
      badVariable("effectiveConfig(project: $p) { hash }"),
    ]) {
      expect(await send(body, { headers })).toMatchObject({ status, type, ...endsWith("BAD_USER_INPUT") });
    }
    expect(await send({}, { headers })).toMatchObject({ status: 400, type });
    expect(await send({ query: CONFIG }, { headers, token: "wrong" })).toMatchObject({
      status: 401,
      type,
      ...endsWith("UNAUTHENTICATED"),
    });
  });
});

describe("automatic persisted queries", () => {
  const persisted = (query) => ({ persistedQuery: { version: 1, sha256Hash: hash("sha256", query) } });
  const UNKNOWN = {
    status: 200,
    errors: [{ message: "PersistedQueryNotFound", extensions: { code: "PERSISTED_QUERY_NOT_FOUND" } }],
  };

  it.each(["POST", "GET"])(
    "are learnt from one request by %s, and kept from tokens with other rights",
    async (method) => {
      const project = await scene.project();
      const query = `{ effectiveConfig(project: "${project}") { model } }`;
      const extensions = persisted(query);
      expect(await send({ extensions }, { method })).toMatchObject(UNKNOWN);
      expect(await send({ query, extensions }, { method })).toMatchObject({
        data: { effectiveConfig: { model: null } },
      });
      for (const model of ["opus", "opus", "opus", "haiku"]) {
        await scene.write("setProjectOverride", { project, model });
        expect(await send({ extensions }, { method })).toMatchObject({
          data: { effectiveConfig: { model } },
        });
      }
      const { secret: token } = await scene.token({ role: "VIEWER", projects: [await scene.project()] });
      expect(await send({ extensions }, { method, token })).toMatchObject(UNKNOWN);
    },
  );

  it("can't put one query under another's hash, or get a mutation through by GET", async () => {
    const query = 'mutation { saveProject(input: { key: "persisted" }) { revision } }';
    expect(await send({ query, extensions: persisted(CONFIG) })).toMatchObject({ status: 400 });
    expect(await send({ extensions: persisted(CONFIG) })).toMatchObject(UNKNOWN);
    await send({ query, extensions: persisted(query) });
    expect(await send({ extensions: persisted(query) }, { method: "GET" })).toMatchObject({
      status: 405,
      allow: "POST",
    });
  });
});

it('takes an operationName of "" for none, on both transports', async () => {
  const payload = { query: "query Named { revision }", operationName: "" };
  for (const method of ["POST", "GET"]) expect(await send(payload, { method })).toMatchObject({ data: {} });
  const { socket, messages } = await openSocket(scene.reins);
  socket.send(JSON.stringify({ id: "1", type: "subscribe", payload }));
  await expect
    .poll(() => messages)
    .toMatchObject([{ type: "next", payload: { data: {} } }, { type: "complete" }]);
});

it.each(["PUT", "PATCH", "DELETE"])("says which methods work, in answer to %s", async (method) => {
  expect(await send({ query: CONFIG }, { method })).toMatchObject({
    status: 405,
    allow: "GET, POST",
    ...endsWith("BAD_USER_INPUT"),
  });
});

it.each(["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"])(
  "executes nothing that a form on another site could send as %s, even behind a proxy that adds the token",
  async (type) => {
    const revision = await scene.revision();
    const query = 'mutation { saveProject(input: { key: "forged" }) { revision } }';
    expect(await send({ query }, { headers: { "content-type": type } })).toMatchObject({ status: 415 });
    expect(await send({ query }, { method: "GET" })).toMatchObject({ status: 405 });
    expect(await scene.revision()).toBe(revision);
  },
);

it("gives no directive a location that the specification lacks, as Python's gql then can't read the schema", async () => {
  const { __schema } = await scene.query(getIntrospectionQuery());
  expect(__schema.directives.map(({ name }) => name)).toContain("deprecated");
  expect(__schema.directives.flatMap(({ locations }) => locations)).not.toContain("DIRECTIVE_DEFINITION");
});
