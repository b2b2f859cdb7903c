import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

const actorOf = async (as) => (await as.query("{ viewer { actor { id name kind } } }")).viewer.actor;
const commitsOf = async (as, args) =>
  (await as.query(`{ history(${args}) { totalCount pageInfo { endCursor } nodes { revision } } }`)).history;

describe("a commit's actor", () => {
  it("tells apart those who have one name, and is one for the tokens of one person", async () => {
    const project = await scene.project();
    const named = (more) => scene.as({ name: "admin", role: "EDITOR", ...more });
    const writers = [scene, await named(), await named({ person: "ann" }), await named({ person: "ann" })];
    const authors = [];
    for (const [index, as] of writers.entries()) {
      const { revision } = await as.write("saveList", { project, key: `list-${index}` });
      const fields = "id: actorId name: actor kind: actorKind";
      authors.push((await scene.query(`{ commit(revision: ${revision}) { ${fields} } }`)).commit);
      expect(authors.at(-1)).toEqual(await actorOf(as));
    }
    expect(authors.map(({ kind }) => kind)).toEqual(["ADMIN_TOKEN", "TOKEN", "PERSON", "PERSON"]);
    expect(new Set(authors.map(({ id }) => id)).size).toBe(3);
    expect(await scene.query("{ commit(revision: 1) { actor actorKind } }")).toEqual({
      commit: { actor: "catalog", actorKind: "SERVER" },
    });
  });

  it("filters the history, with its other filters, across pages and however far apart the commits are", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const ann = await scene.as({ name: "Ann", role: "EDITOR", person: "ann-2" });
    const namesake = await scene.as({ name: "Ann", role: "EDITOR" });
    const revisions = [];
    for (const key of ["a", "b", "c"]) {
      revisions.unshift({ revision: (await ann.write("saveList", { project, key })).revision });
      await ann.write("saveList", { project: other, key });
      await namesake.write("saveList", { project, key, name: "Renamed" });
      // As a restore leaves it, without the wait for a hundred thousand commits.
      await scene.reins
        .sql(`with gap as (update reins.revision_counter set revision = revision + 100000 returning revision)
        insert into reins.commits (revision, at, actor, change_count) select revision, now(), 'restore', 0 from gap`);
    }
    const filter = `actorId: "${(await actorOf(ann)).id}"`;
    expect(await commitsOf(scene, filter)).toMatchObject({ totalCount: 6 });
    const first = await commitsOf(scene, `${filter}, project: "${project}", first: 2`);
    const rest = await commitsOf(
      scene,
      `${filter}, project: "${project}", after: "${first.pageInfo.endCursor}"`,
    );
    expect([...first.nodes, ...rest.nodes]).toEqual(revisions);

    const guest = await scene.as({ role: "VIEWER", projects: [project] });
    expect(await commitsOf(guest, filter)).toMatchObject({ totalCount: 3, nodes: revisions });
    expect(await commitsOf(guest, `${filter}, list: "b", project: "${project}"`)).toMatchObject({
      totalCount: 1,
    });
    expect(await commitsOf(scene, 'actorId: "nobody"')).toMatchObject({ totalCount: 0, nodes: [] });
  });
});
