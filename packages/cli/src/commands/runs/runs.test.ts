import { beforeAll, expect, it } from "vitest";
import { agentFile, sharedServer } from "../../../test/command.ts";
import { cellsOf, recordRuns } from "../../../test/runs.ts";

const reins = sharedServer({ agents: { "helper.md": agentFile("helper", "Help {name}.", "model: opus") } });
const runs = (...args) => reins.command(["runs", ...args], { env: { TZ: "Asia/Tokyo" } });
const idsOf = ({ stdout }) => JSON.parse(stdout).map(({ id }) => id);

let free, cheap, failed;

beforeAll(async () => {
  for (const key of ["shop", "busy"]) await reins.write("saveProject", { key });
  const tokens = { inputTokens: 1200, cachedInputTokens: 200, outputTokens: 30 };
  [free, cheap, failed] = await recordRuns(reins, { project: "shop", blueprint: "helper" }, [
    { startedAt: "2025-03-04T10:00:00Z", title: "Plain", subject: " @sum;=1" },
    {
      startedAt: "2025-03-05T10:00:00Z",
      usage: [{ ...tokens, cost: 0.00042 }],
      scores: [{ name: "mood", value: -0.5 }],
    },
    {
      startedAt: "2025-03-06T10:00:00Z",
      subject: "-1+1",
      variables: { name: "Ann" },
      outcome: "FAILED",
      error: { name: "=cmd()", message: 'Said "no"\u001b[2J,\ntwice' },
      usage: [
        { ...tokens, cost: 1.5 },
        { ...tokens, model: "tiny" },
      ],
      scores: [{ name: "mood", value: 1 }],
    },
  ]);
});

it("lists runs in a table that obeys no escape, and calls no unknown cost 0", async () => {
  const { stdout } = await runs("--project", "shop");
  const same = ["shop", "helper v1", "opus", "1.5 s"];
  expect(cellsOf(stdout)).toEqual([
    ["ID", "STARTED", "STATUS", "PROJECT", "AGENT", "MODEL", "TOOK", "COST", "ERROR OR TITLE"],
    [failed, "2025-03-06 19:00:00", "failed", ...same, "unknown", expect.stringContaining('"no"\\u001b[2J')],
    [cheap, "2025-03-05 19:00:00", "succeeded", ...same, "$0.00042"],
    [free, "2025-03-04 19:00:00", "succeeded", ...same, "unknown", "helper: Plain"],
  ]);
});

it("writes CSV in which no text is a formula, and a negative score is a number", async () => {
  const times = (day) => `admin,2025-03-0${day}T10:00:00.000Z,2025-03-0${day}T10:00:01.500Z,1500`;
  expect((await runs("--project", "shop", "--csv")).stdout).toBe(
    `id,status,title,project,list,task,agent,version,model,subject,traceId,startedBy,startedAt,finishedAt,durationMs,inputTokens,cachedInputTokens,outputTokens,cost,errorName,errorMessage,score:mood
${failed},FAILED,,shop,,,helper,v1,opus,'-1+1,,${times(6)},2400,400,60,,'=cmd(),"Said ""no""\\u001b[2J,
twice",1
${cheap},SUCCEEDED,,shop,,,helper,v1,opus,,,${times(5)},1200,200,30,0.00042,,,-0.5
${free},SUCCEEDED,helper: Plain,shop,,,helper,v1,opus,"' @sum;=1",,${times(4)},,,,,,,
`,
  );
});

it("shows one run in full, and says what its cost lacks", async () => {
  const { stdout } = await runs(failed);
  expect(stdout).toMatch(/^Agent +helper v1$/m);
  expect(stdout.slice(stdout.indexOf("Cost"))).toBe(`Cost     at least $1.50: there was no price for tiny

MODEL  TOKENS IN  OF THEM CACHED  TOKENS OUT     COST
opus       1,200             200          30    $1.50
tiny       1,200             200          30  unknown

Error
  =cmd(): Said "no"\\u001b[2J,
  twice

Scores
  mood: 1

Variables
  name: "Ann"
`);
  expect(await runs("nothing")).toMatchObject({ status: 1, stderr: expect.stringContaining("no run") });
});

it("narrows the list", async () => {
  const found = async (flags) => idsOf(await runs("--project", "shop", "--json", ...flags.split(" ")));
  expect(await found("--failed --agent helper --blueprint-version v1 --model opus")).toEqual([failed]);
  expect(await found("--subject=-1+1")).toEqual([failed]);
  expect(await found("--status succeeded --since 2025-03-04T19:01 --until 1d")).toEqual([cheap]);
  expect((await runs("--agent", "helper", "--blueprint-version", "1")).stderr).toContain("such as v3");
});

it("goes on where a list ended, and says on stderr that there is more", async () => {
  const record = (length) => recordRuns(reins, { project: "busy" }, Array(length).fill({}));
  const stored = [...(await record(500)), ...(await record(4))];
  const first = await runs("--project", "busy", "--json", "-n", "2");
  const [, cursor] = /There are older runs.* --after (\S+)/.exec(first.stderr);
  const rest = await runs("--project", "busy", "--json", "--all", "--after", cursor);
  expect(rest.stderr).toBe("");
  expect([...idsOf(first), ...idsOf(rest)].sort()).toEqual(stored.sort());
});
