import { parseAgentFile } from "@reins/agent-defs/internal";
import { fillRequest } from "@reins/prompt/fill";
import { findIncludes, isSnippetKey } from "@reins/prompt/includes";
import { sized } from "@reins/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { refer } from "../../../../test/langfuse.ts";
import { Slugs, toSlug } from "../names.ts";
import { convert } from "./convert.ts";
import { idOf } from "./references.ts";

/** Converts prompts that all have the label `production`, and reads the files back. */
function converted(prompts, config = {}) {
  const label = "production";
  const library = new Map(
    Object.entries(prompts).map(([name, prompt]) => [
      idOf({ name, label }),
      { name, prompt, config, version: 1, tags: [] },
    ]),
  );
  const slugs = { agentSlugs: new Slugs({}), snippetSlugs: new Slugs({}) };
  const { files, notes, failures } = convert({ library, names: Object.keys(prompts), label }, slugs);
  const agents = [...files]
    .filter(([path]) => path.endsWith(".md"))
    .map(([path, text]) => parseAgentFile(text, path))
    .map(({ attributes, prompt, warnings }) => [attributes.key, { ...attributes, prompt, warnings }]);
  return {
    paths: [...files.keys()],
    agents: Object.fromEntries(agents),
    snippets: parse(files.get("snippets.yaml") ?? "")?.global.snippets,
    notes: Object.fromEntries(notes),
    failures: Object.fromEntries(failures),
  };
}

const user = (content) => ({ role: "user", content });
const saying = (...causes) => causes.map((cause) => expect.stringContaining(cause));

it("a message reaches the model as Langfuse would have filled it", () => {
  const words = [
    "{{a}}",
    "{{ b }}",
    "{a}",
    "{b}",
    "${a}",
    "${{b}}",
    "{c}",
    '{"k": 1}',
    "{{> inner}}",
    "```",
    "````",
    "~~~",
    "\n",
    "\n## User\n",
    "\n---\n",
    " ",
    "\t",
    " #1",
    "é",
    "$&",
  ];
  const text = (...more) =>
    fc.array(fc.constantFrom(...words, ...more), { maxLength: 8 }).map((it) => it.join(""));
  const texts = fc.tuple(text(), text(refer("inner")), text(refer("inner"), refer("outer")));
  const values = { a: "<{b}>", b: "<2>" };

  fc.assert(
    fc.property(texts, ([inner, outer, main]) => {
      const { agents, snippets } = converted({ inner, outer, main: [user(`${main}.`)] });
      const expand = (written) =>
        findIncludes(written)
          .filter(({ key }) => snippets?.[key])
          .reduceRight(
            (it, { key, start, end, isEscaped }) =>
              it.slice(0, start) +
              (isEscaped ? it.slice(start, end).replace("\\", "") : expand(snippets[key].text)) +
              it.slice(end),
            written,
          );
      const passed = Object.fromEntries(agents.main.variables.map((name) => [name, values[name]]));
      const { messages } = fillRequest(
        { parts: [], messages: [{ role: "USER", content: expand(agents.main.messages[0].content) }] },
        passed,
      );

      const whole = `${main}.`
        .replaceAll(refer("outer"), () => outer)
        .replaceAll(refer("inner"), () => inner);
      expect(messages[0].content).toBe(whole.replace(/\{\{ *([ab]) *\}\}/g, (_, name) => values[name]));
    }),
    { seed: 15, numRuns: sized(60, 5000) },
  );
});

it("any name gives a slug that is a snippet's key, and a path inside the folder", () => {
  const part = fc.oneof(
    fc.constantFrom("..", ".", "/", "\\", "C:", ".git", "README", "x.md"),
    fc.string({ unit: "grapheme", maxLength: 90, size: "max" }),
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const slug = toSlug(parts.join("/"));
      expect(isSnippetKey(`${slug}-1000`), slug).toBe(true);
      expect(slug).not.toMatch(/(^|\/)(\.|\/|$|readme(\/|$))/);
    }),
    { seed: 15, numRuns: sized(100, 5000) },
  );
});

it("keeps each name as the key, and gives names that collide a file each", () => {
  const names = ["Team/Big Plan", "team/big-plan", "../../up", "README", "007", "???"];
  const { paths, agents } = converted(Object.fromEntries(names.map((name) => [name, "Hi."])));
  expect(Object.keys(agents)).toEqual(names);
  expect(paths).toEqual(
    ["team/big-plan", "team/big-plan-2", "up", "readme-prompt", "007", "prompt"].map(
      (it) => `agents/${it}.md`,
    ),
  );
});

it("reads a config's model, parameters and schema, and lists the rest", () => {
  const schema = { type: "object", properties: { why: { enum: ["1.10", "no"] }, ok: { const: 1 } } };
  const { agents, notes } = converted(
    { a: "Hi." },
    {
      model: "4.10",
      max_tokens: 50,
      temperature: 9,
      stop: "END",
      model_params: { top_p: 0.5, logprobs: true },
      response_format: { type: "json_schema", json_schema: { name: "verdict", schema } },
      tools: [],
    },
  );
  expect(agents.a).toMatchObject({ model: "4.10", tools: null, warnings: [] });
  expect(agents.a.parameters).toEqual({ topP: 0.5, maxOutputTokens: 50, stopSequences: ["END"] });
  expect(JSON.stringify(agents.a.outputSchema)).toBe(JSON.stringify(schema));
  expect(notes.a).toEqual(
    saying("config.temperature is left out", "loses name", "config.model_params.logprobs, config.tools"),
  );
  expect(converted({ a: "Hi." }, { response_format: { type: "json_object" } }).notes.a).toEqual(
    saying("Left out: config.response_format"),
  );
});

it("sorts a chat into a prompt and messages, and lists what has no place", () => {
  const { agents, notes } = converted({
    a: [
      { type: "chatmessage", role: "system", content: "One." },
      user("Hi."),
      { type: "placeholder", name: "history" },
      { role: "assistant", content: "Hello.", tool_calls: [] },
      { role: "tool", content: "42" },
      user([{ type: "image_url" }]),
      { role: "developer", content: "Two." },
    ],
  });
  expect(agents.a).toMatchObject({
    prompt: "One.\n\nTwo.",
    messages: [
      { role: "USER", content: "Hi." },
      { role: "ASSISTANT", content: "Hello." },
    ],
  });
  expect(notes.a).toEqual(
    saying('"history"', "loses tool_calls", 'no role "tool"', "plain text", "Message 7 is added"),
  );
});

it("lists text that Reins reads otherwise", () => {
  const { agents, notes } = converted({ a: "{{#vip}}!{{/vip}} {{{user.name}}} {{x}} {\\x} {{> y}}" });
  expect(agents.a).toMatchObject({
    prompt: "{{#vip}}!{{/vip}} {{user.name}} {{x}} {\\x} {{> y}}",
    variables: ["user.name", "x"],
  });
  expect(notes.a).toEqual(
    saying(
      "{{#vip}} (and 1 more like it) stays as text",
      "{{> y}} stays as text only",
      "{\\x} loses",
      "user.name is one variable",
    ),
  );
});

it("leaves out only the prompts that can't be agents, and says why", () => {
  const times = (name) => refer(name).repeat(200);
  const { agents, failures } = converted({
    fine: "Hi.",
    lost: refer("gone"),
    ring: `a${refer("ring")}`,
    chat: [{ type: "placeholder", name: "all" }],
    ofChat: refer("chat"),
    nul: "a\0",
    vast: times("big"),
    big: times("wide"),
    wide: times("fine"),
  });
  expect(Object.keys(agents)).toEqual(["fine", "big", "wide"]);
  expect(Object.values(failures)).toEqual(
    saying("doesn't have", "back to itself", "no text", "isn't a text prompt", "U+0000", "too long"),
  );
});

it("requires no name that belongs to template logic", () => {
  const prompt =
    "{{who}} {{#if x}}a{{else}}b{{/if}} {{#items}}{{title}}{{/items}} {% for a in b %}{{a}}{% endfor %} {{end}}";
  expect(converted({ list: prompt }).agents.list.variables).toEqual(["who", "end"]);
});
