import { hasWords, searchWords } from "@reins/search";
import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

async function titlesFound(project, search, list?: string) {
  const query = `query ($project: ID!, $search: String, $list: ID) {
    project(key: $project) { tasks(search: $search, list: $list) { totalCount nodes { title } } }
  }`;
  const { tasks } = (await scene.query(query, { project, search, list })).project;
  expect(tasks.totalCount).toBe(tasks.nodes.length);
  return tasks.nodes.map(({ title }) => title);
}

describe("a search", () => {
  it("ignores letter case and accents, in the database as in a page", async () => {
    const project = await scene.project();
    const searchesByTitle = {
      Überweisung: ["uber", "ÜBERW", "u\u0308ber"],
      "Cre\u0300me bru\u0302le\u0301e": ["brulee creme", "brûlée"],
      Resume: ["résumé"],
      Maßstab: ["massstab", "mas", "maß"],
      "Œuvre à Łódź": ["oeuvre lodz", "euv"],
      "İzmir, Việt Nam": ["izmir viet"],
      ΟΔΌΣ: ["οδος"],
      ["한글".normalize("NFD")]: ["한글"],
      किताब: ["किताब"],
      कताब: ["कताब"],
      "a.*[b]\\": [".*[b]\\"],
    };
    const titles = Object.keys(searchesByTitle);
    for (const [index, title] of titles.entries())
      await scene.write("saveTask", { project, key: String(index), title });

    for (const [title, searches] of Object.entries(searchesByTitle)) {
      for (const search of searches) {
        expect(await titlesFound(project, search), search).toEqual([title]);
        expect(
          titles.filter((it) => hasWords(it, searchWords(search))),
          search,
        ).toEqual([title]);
      }
    }
    expect(await titlesFound(project, "ßæœ".repeat(66))).toEqual([]);
    expect(await titlesFound(project, "e ".repeat(99) + "z")).toHaveLength(2);
  });

  it("finds a task by its list's name, in its own project", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    await scene.write("saveList", { project, key: "l1", name: "Qualité" });
    await scene.write("saveList", { project: other, key: "l1", name: "Billing" });
    await scene.write("saveTask", { project, key: "a", list: "l1", title: "Audit" });
    await scene.write("saveTask", { project, key: "b", list: "l1", title: "Review" });
    await scene.write("saveTask", { project, key: "c", title: "Review too" });

    expect(await titlesFound(project, "qualite")).toEqual(["Audit", "Review"]);
    expect(await titlesFound(project, "review qualite")).toEqual(["Review"]);
    expect(await titlesFound(project, "billing")).toEqual([]);
    expect(await titlesFound(project, "qualite", "l1")).toEqual([]);
  });
});
