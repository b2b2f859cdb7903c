import type { Page } from "playwright-core";

/** Collects the bodies of the page's GraphQL requests from now on. */
export function recordRequests(page: Page): string[] {
  const bodies: string[] = [];
  page.on("request", (request) => request.method() === "POST" && bodies.push(request.postData() ?? ""));
  return bodies;
}
