import { describe, expect, it } from "vitest";
import { kinds } from "../src/modules/index.ts";
import { SAMPLES, sampleWorld } from "./samples.ts";
import { sharedScene } from "./scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for this test" } });

it("each kind has a sample", () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(kinds.names.sort());
});

/** The changes of one kind in a commit, as a scene's token sees them. */
async function changesIn(viewer, revision, name) {
  const fields = "changes(first: 50) { nodes { kind projectKey differences { path } } }";
  const { commit } = await viewer.query(`{ commit(revision: ${revision}) { ${fields} } }`);
  return commit?.changes.nodes.filter(({ kind }) => kind === name) ?? [];
}

/** The hash of the sample task's configuration, or the code of its refusal. */
async function hashOf({ project }, asOf = null) {
  const query = `{ effectiveConfig(project: "${project}", task: "t1", asOf: ${asOf}) { hash } }`;
  const { data, errors } = await scene.reins.request(query);
  return errors?.[0].extensions.code ?? data.effectiveConfig.hash;
}

describe.for(kinds.all)("$name", (kind) => {
  const { name } = kind;
  const write = async (world) => (await scene.write(...(await SAMPLES[name](world)))).revision;

  it("is logged with its differences, and hidden from a token for another project unless it is global", async () => {
    const outsider = await scene.as({ role: "VIEWER", projects: [await scene.project()] });
    const revision = await write(await sampleWorld(scene));
    const [change] = await changesIn(scene, revision, name);
    expect(change.differences).not.toEqual([]);
    const isForAll = change.projectKey === null && name !== "TOKEN";
    expect(await changesIn(outsider, revision, name)).toHaveLength(isForAll ? 1 : 0);
  });

  it("changes the cached configuration, its past and its impact, if configurations read it", async () => {
    const world = await sampleWorld(scene);
    const before = await hashOf(world);
    const start = await scene.revision();
    const revision = await write(world);
    const after = await hashOf(world);
    expect(after !== before).toBe(kind.config !== null);
    expect([await hashOf(world, start), await hashOf(world, revision)]).toEqual([before, after]);

    const [mutation, input] = await SAMPLES[name](await sampleWorld(scene));
    const { __type } = await scene.query(
      `{ __type(name: "Mutation") { fields { name type { ofType { fields { name } } } } } }`,
    );
    const payload = __type.fields.find((field) => field.name === mutation).type.ofType;
    const hasImpact = payload.fields.some((field) => field.name === "impact");
    const { impact } = await scene.write(mutation, input, hasImpact ? "impact { changedTasks }" : "");
    // An impact is of the live configurations, which a trial leaves as they are.
    expect(impact?.changedTasks).toBe(
      hasImpact ? Number(kind.config !== null && name !== "TRIAL") : undefined,
    );
  });

  it("is reverted, or refused as NOT_REVERTIBLE if a document can't hold it either", async () => {
    const world = await sampleWorld(scene);
    const [hash, document] = [await hashOf(world), await scene.exported()];
    const { errors } = await scene.attempt("revert", { revision: await write(world) });
    expect(errors.map(({ code }) => code)).toEqual(
      kind.document || name === "REVIEW_RULE" ? [] : ["NOT_REVERTIBLE"],
    );
    expect((await hashOf(world)) === hash).toBe(kind.document !== null || kind.config === null);
    expect(await scene.exported()).toEqual(document);
  });

  it("is exported and applied, if it has a place in the document", async () => {
    const world = await sampleWorld(scene);
    const document = await scene.exported();
    await write(world);
    const { changes } = await scene.write(
      "applyConfig",
      { document, prune: true, overwrite: true },
      "changes { kind }",
    );
    expect(changes.some((change) => change.kind === name)).toBe(kind.document !== null);
    expect(await scene.exported()).toEqual(document);
  });

  it("doesn't stand in the way of deleting its project, or of reverting that", async () => {
    const world = await sampleWorld(scene);
    const document = await scene.exported();
    const sample = await write(world);
    const { deleted, revision } = await scene.write(
      "deleteProject",
      { key: world.project, force: true },
      "deleted",
    );
    const written = deleted ? revision : sample;
    await scene.write("revert", { revision: written });
    expect(Object.keys((await scene.exported()).projects)).toEqual(Object.keys(document.projects));
  });
});
