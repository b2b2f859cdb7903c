// The data set's erasures: two that are done, and one that the next release has to finish.
import type { Reins } from "@reins/testkit";
import { until } from "../until.ts";
import { writerFor } from "../writer.ts";

const HOLD_BACK = `
  create function public.refuse() returns trigger language plpgsql as $$ begin raise 'Held back.'; end $$;
  create trigger hold_back before delete on reins.run_snapshots execute function public.refuse()`;

export async function storeErasures(reins: Reins): Promise<void> {
  const write = writerFor(reins);
  async function eraseCustomer(key: string): Promise<void> {
    await write("saveProject", { key });
    await write("setProjectOverride", { project: key, instructions: `Work for ${key}.` });
    await write("startRun", { project: key, blueprint: "reviewer" });
    await write("eraseProject", { key, confirm: key });
  }

  await eraseCustomer("former customer");
  await write("eraseSubject", { subject: "reader 3" });
  await until("the erasures are done", async () => {
    const { erasures } = await reins.query("{ erasures { nodes { done } } }");
    return erasures.nodes.every(({ done }: { done: boolean }) => done);
  });

  await reins.sql(HOLD_BACK);
  await eraseCustomer("leaving customer");
  await until("the last erasure is held back", () => reins.output().includes("Held back."));
}
