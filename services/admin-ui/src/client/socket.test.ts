import type { Page, WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { test } from "../../test/fixtures.ts";
import { expectChosen, menu } from "../../test/page-helpers.ts";

interface Line {
  socket: WebSocketRoute;
  sent: { type: string; id?: string }[];
  /** The network has vanished, without closing anything. */
  isCut?: boolean;
}

/** Stands between the page and the server, and gives each connection once it has subscribed. */
async function tap(page: Page): Promise<(index: number) => Promise<Line>> {
  const lines: Line[] = [];
  await page.routeWebSocket(/graphql/, (socket) => {
    const line: Line = { socket, sent: [] };
    const server = socket.connectToServer();
    lines.push(line);
    socket.onMessage((message) => {
      line.sent.push(JSON.parse(String(message)));
      if (!line.isCut) server.send(message);
    });
  });
  return async (index) => {
    await expect.poll(() => lines[index]?.sent.map(({ type }) => type)).toContain("subscribe");
    return lines[index] as Line;
  };
}

test("answers a ping, and ignores a pong and what belongs to no subscription", async ({ page, embed }) => {
  const connection = await tap(page);
  await embed("<reins-defaults></reins-defaults>");
  const { socket, sent } = await connection(0);
  for (const message of [
    { type: "pong" },
    { type: "next", id: "gone", payload: {} },
    { type: "complete", id: "gone" },
    { type: "ping" },
  ]) {
    socket.send(JSON.stringify(message));
  }
  await expect.poll(() => sent.map(({ type }) => type)).toContain("pong");
});

const ENDINGS: Record<string, (line: Line, page: Page) => unknown> = {
  "an error": ({ socket, sent }) =>
    socket.send(JSON.stringify({ type: "error", id: sent[1]?.id, payload: [{ message: "No." }] })),
  "a completion": ({ socket, sent }) => socket.send(JSON.stringify({ type: "complete", id: sent[1]?.id })),
  "a restart": ({ socket }) => socket.close({ code: 1012 }),
  "a ping that gets no answer": async (line, page) => {
    line.isCut = true;
    await page.clock.runFor(30_000);
  },
};

test.for(Object.entries(ENDINGS))("is live again after %s", async ([, end], { page, embed, shop, clock }) => {
  const connection = await tap(page);
  await clock.install();
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await menu(page, "Model").waitFor();
  await end(await connection(0), page);

  await connection(1);
  await shop.write("setProjectOverride", { model: "opus" });
  await expectChosen(menu(page, "Model"), "opus");
});
