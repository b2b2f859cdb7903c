import { isLong } from "@reins/testkit";
import MarkdownIt from "markdown-it";
import { beforeAll, expect, it } from "vitest";
import { sharedServer } from "../../../test/command.ts";
import { bearer, proposalOf, readProposal } from "../../../test/proposals.ts";
import { cellsOf, recordRuns } from "../../../test/runs.ts";

const reins = sharedServer();
let ann;

const PROMPT = "You sort the tickets of our customers. Explain your reasoning at length, then name a queue.";

beforeAll(async () => {
  ann = await bearer(reins, { name: "Ann", role: "EDITOR" });
  for (const key of ["shop", "blog"]) await reins.write("saveProject", { key });
});

/** Records a run for each of 120 subjects under a trial of haiku, and gives those who are on trial. */
async function recordSubjects(scope, resultsOf) {
  const subjects = Array.from({ length: 120 }, (_, index) => `user${index}`);
  const fields = subjects.map(
    (it) =>
      `${it}: effectiveConfig(project: "${scope.project}", blueprint: "${scope.blueprint}", subject: "${it}") { model templateHash }`,
  );
  const configs = await reins.query(`{ ${fields.join(" ")} }`);
  const isOnTrial = (subject) => configs[subject].model === "haiku";
  const runs = subjects.map((subject, index) => ({
    subject,
    templateHash: configs[subject].templateHash,
    ...resultsOf(isOnTrial(subject), index),
  }));
  await recordRuns(reins, scope, runs);
  return subjects.filter(isOnTrial);
}

it("shows changes word by word, reviews and conflicts, and settles and withdraws by those names", async () => {
  const project = "blog";
  await reins.write("setProjectOverride", { project, model: "opus", instructions: PROMPT });
  const number = await proposalOf(
    reins,
    { title: "Shorter" },
    [
      "setProjectOverride",
      { project, model: "haiku", instructions: PROMPT.replace("at length", "in brief") },
    ],
    ["saveSnippet", { key: "tone", text: "Be kind." }],
  );
  await reins.write("setProjectOverride", { project, model: "sonnet" });
  await ann.succeed(["request-changes", number, "Too \u001b[2Jshort"]);

  const shown = await ann.succeed(["status", number]);
  expect(shown).toContain("Explain your reasoning [-at length-]{+in brief+}, then");
  expect(shown).toMatch(/asked for changes +token: Ann\n +> Too \\u001b\[2Jshort/);
  expect(shown).toMatch(/model of override of project blog\n +was +opus\n +live +sonnet\n +proposed +haiku/);
  expect(shown).toContain(`reins settle ${number} --keep live`);
  expect((await reins.command(["release", number])).stderr).toContain(`reins settle ${number} keeps one`);
  expect(shown).toMatch(/Blockers\n.*\[CONFLICT\]\n.*\[CHANGES_REQUESTED\]/);

  await ann.succeed(["settle", number, "override of project blog", "--field", "model", "--keep", "live"]);
  await ann.succeed(["withdraw", number, "snippet", "tone"]);
  expect(
    await readProposal(reins, number, "blockers { code } changes { nodes { differences { path } } }"),
  ).toEqual({
    blockers: [],
    changes: { nodes: [{ differences: [{ path: "/instructions" }] }] },
  });
});

it("refuses a stale approval, and shows a forced release in the history", async () => {
  const bob = await bearer(reins, { name: "Bob", role: "ADMIN" });
  const number = await proposalOf(reins, { title: "Rush" }, ["saveSnippet", { key: "rush", text: "One." }]);
  const { revision } = await readProposal(reins, number, "revision");
  await reins.write("saveSnippet", { key: "rush", text: "Two.", proposal: Number(number) });
  const [stale, rule] = await Promise.all([
    ann.fail(["approve", number, "--expected-revision", String(revision)]),
    bob.succeed(["rule", "set", "--approvals", "2"]),
  ]);
  expect(stale).toContain("were edited in revision");
  expect(rule).toBe("Global changes need 2 approvals.\n");
  expect(await ann.succeed(["proposals"])).toMatch(/needs 2 approvals .* Rush/);

  await bob.succeed(["release", number, "--force", "--note", "Outage"]);
  expect(await ann.succeed(["history", "-n", "1"])).toContain(
    `Released proposal ${number} by force, without its approvals\n  Outage`,
  );
  await reins.write("setReviewRule", { approvals: 0 });
});

it("tries a proposal with a guard on failures too, and shows both arms", async () => {
  const scope = { project: "shop", blueprint: "researcher" };
  const number = await proposalOf(reins, { title: "Cheaper" }, [
    "setProjectOverride",
    { project: "shop", model: "haiku" },
  ]);
  const guards = ["--guard", "cost:0.2", "--guard", "score:helpful:10%"];
  const { proposal } = await ann.json(["try", number, "--percent", "50", "--project", "shop", ...guards]);
  expect(proposal.trial).toMatchObject({
    projects: ["shop"],
    guards: [
      { metric: "failureRate", tolerance: 0 },
      { metric: "cost", tolerance: 0.2 },
      { metric: "score:helpful", tolerance: 0.1 },
    ],
  });

  const onTrial = await recordSubjects(scope, (isOnTrial, index) => ({
    outcome: index % 20 === 0 ? "FAILED" : "SUCCEEDED",
    usage: [{ inputTokens: 100, outputTokens: 10, cost: isOnTrial ? 0.01 : 0.02 }],
  }));

  const [subject] = onTrial;
  const [shown, resolved, runs] = await Promise.all([
    ann.succeed(["status", number]),
    ann.succeed(["resolve", "--project", "shop", "--agent", "researcher", "--subject", subject]),
    ann.succeed(["runs", "--proposal", number, "--arm", "trial", "--all"]),
  ]);
  expect(cellsOf(shown)).toContainEqual(["cost", "$0.02", "$0.01", "−50%", expect.any(String), "better"]);
  expect(shown).toMatch(
    /Not known to be safe: the trial is better in cost, but may still be worse in failure rate \(by up to [\d.]+ points\).* score helpful \(which no run reports/,
  );
  expect(resolved).toMatch(new RegExp(`proposal ${number} at 50%, trial arm[^]*proposal ${number} +haiku`));
  expect(runs.match(new RegExp(`trial of ${number}`, "g"))).toHaveLength(onTrial.length);

  expect(await ann.succeed(["stop", number, "--note", "Enough"])).toContain("stopped it: Enough");
});

it("neither releases nor tries again what a guard has stopped, unless told to", async () => {
  const scope = { project: "guarded", blueprint: "researcher" };
  await reins.write("saveProject", { key: scope.project });
  const number = await proposalOf(reins, { title: "Worse" }, [
    "setProjectOverride",
    { project: scope.project, model: "haiku" },
  ]);
  await ann.succeed(["try", number, "--percent", "50"]);
  await recordSubjects(scope, (isOnTrial) => ({ outcome: isOnTrial ? "FAILED" : "SUCCEEDED" }));
  await expect.poll(() => readProposal(reins, number, "status")).toEqual({ status: "OPEN" });

  expect(await ann.fail(["try", number, "--percent", "90"])).toMatch(/A guard stopped it.*--again/s);
  expect(await ann.fail(["release", number])).toMatch(/A guard stopped it.*--despite-guard/s);
  expect(await ann.succeed(["release", number, "--despite-guard", "--dry-run"])).toContain("Would release");
  expect(await ann.succeed(["try", number, "--percent", "5", "--again"])).toContain("on trial at 5%");
});

it("keeps users' texts as text in a pull request's comment, and within its size", async () => {
  const text = "@octocat #1 </code></pre><img src=x> [a](https://example.com) ``` **b**";
  const long = Array.from({ length: 400 }, (_, line) => `${text} ${line}`).join("\n\n");
  const snippets = ["a", "b", "c", "d"].map((key) => ["saveSnippet", { key, text: long }]);
  const number = await proposalOf(reins, { title: text, description: long }, ...snippets);
  await reins.write("reviewProposal", {
    proposal: Number(number),
    verdict: "COMMENT",
    comment: `${text}\n\n# ${text}`,
  });
  await reins.write("setTrial", {
    proposal: Number(number),
    percent: 5,
    guards: [{ metric: `score:${text}` }],
  });

  const markdown = await ann.succeed(["status", number, "--markdown"]);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toContain("The rest doesn't fit");
  expect(markdown).not.toContain("@");
  const html = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  const outsideCode = html.replace(/<(code|pre)>[^<]*<\/\1>/g, "");
  expect(outsideCode).not.toMatch(/octocat|example\.com|<img|<pre|<code/);
  expect(html).toContain("octocat");
});

if (isLong)
  it.each([
    [["try", "1", "--percent", "0"], "reins stop ends a trial"],
    [["try", "1", "--percent", "101"], "from 0.01 to 100"],
    [["try", "1", "--percent", "5", "--guard", "score:helpful:lots"], "score:helpful:0.1"],
    [["release", "--key", "", "--if-exists"], "can't be empty"],
    [["release", "1", "--force"], "--force needs --note"],
    [["approve", "1", "--json"], "--expected-revision"],
    [["status"], "by its number or with --key"],
    [["status", "999"], "There is no proposal 999"],
    [["comment", "999", "Hello"], "reins proposals lists"],
    [["propose", "gone", "--title", "Gone"], "There is no file or folder gone"],
  ])("refuses %j", async (args, advice) => {
    expect(await ann.fail(args)).toContain(advice);
  });
