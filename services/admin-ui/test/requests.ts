import type { Page } from "playwright-core";

/** Collects the bodies of the page's GraphQL requests from now on. */
export function recordRequests(page: Page): string[] {
  const bodies: string[] = [];
  page.on("request", (request) => request.method() === "POST" && bodies.push(request.postData() ?? ""));
  return bodies;
}

/** Lets the next write reach the server, and loses its answer after `meanwhile`. Reads and dry runs pass. */
export async function loseNextAnswer(page: Page, meanwhile?: () => Promise<void>): Promise<void> {
  let isLost = false;
  await page.route("**/graphql", async (route) => {
    const body = route.request().postData() ?? "";
    if (isLost || !body.includes("mutation") || /dryRun"?: ?true/.test(body)) return route.continue();
    isLost = true;
    await route.fetch();
    await meanwhile?.();
    await route.abort();
  });
}
