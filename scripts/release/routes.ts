import { sortedSet, type Promises } from "./promises.ts";
import { findInSources } from "./sources.ts";

const DECLARED = /(?:\.(?:get|post|all)\(\s*|url: )"(\/[^"]*)"/g;

const STATIC_FILES = [
  "/",
  "/elements/reins.js",
  ...["en", "de", "fr", "it"].map((language) => `/elements/messages/${language}.json`),
];

const QUERY = "{ __typename }";

/** Asks a running server for each path that its source declares, and keeps what is answered. */
export async function routePromises(
  server: { url: string; token: string },
  source: string,
): Promise<Promises> {
  const offers: string[] = [];
  for (const route of [...findInSources(source, DECLARED), ...STATIC_FILES]) {
    for (const method of ["GET", "POST"]) {
      const response = await fetch(`${server.url}${route}?${new URLSearchParams({ query: QUERY })}`, {
        method,
        headers: { authorization: `Bearer ${server.token}`, "content-type": "application/json" },
        body: method === "POST" ? JSON.stringify({ query: QUERY }) : null,
      });
      await response.arrayBuffer();
      const [type] = response.headers.get("content-type")?.split(";") ?? [];
      if (response.ok) offers.push(`${method} ${route} gives ${type}`);
    }
  }
  return { offers: sortedSet(offers) };
}
