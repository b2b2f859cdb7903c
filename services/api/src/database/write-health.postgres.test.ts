import { failToStart } from "@reins/testkit";
import { expect, it } from "vitest";
import { expectToOutlast } from "../../test/blocked-writes.ts";
import { ownScene, times } from "../../test/scene.ts";

it("outlasts a PostgreSQL whose disk is full", async () => {
  const scene = await ownScene();
  await expectToOutlast(scene, {
    cause: "disk full",
    message: "disk is full",
    begin: () =>
      scene.reins.sql(`
        create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
        create trigger no_room before insert on reins.commits execute function no_room()`),
    end: () => scene.reins.sql("drop function no_room cascade"),
  });
});

it("outlasts a read-only database, whose sessions stay so, and won't start on one", async () => {
  const scene = await ownScene();
  const { reins } = scene;
  const database = new URL(reins.databaseUrl).pathname.slice(1);
  const others = `pg_stat_activity where datname = '${database}' and pid <> pg_backend_pid()`;
  const { key, version } = await scene.register();
  await expectToOutlast(scene, {
    cause: "read-only database",
    message: "is read-only",
    async begin() {
      await reins.sql(`alter database ${database} set default_transaction_read_only = on`);
      const ended = await reins.sql(`select pid, pg_terminate_backend(pid) from ${others}`);
      const left = `select from ${others} and pid in (${ended.map(({ pid }) => pid).join()})`;
      await expect.poll(() => reins.sql(left)).toEqual([]);
      const { output } = await failToStart({ env: reins.env });
      expect(output).toMatch(
        /\nReins can't start\. Writes can't be stored \(read-only database\): [^\n]+\n$/,
      );
      await times(10, () => scene.revision());
    },
    end: () =>
      reins.sql(`begin read write; alter database ${database} reset default_transaction_read_only; commit`),
  });
  await times(10, () => scene.write("heartbeat", { blueprint: key, version }));
});
