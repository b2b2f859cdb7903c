import { Visitor, type Plugin } from "vite";

/** Takes the source's line breaks and indentation out of Lit templates, which a minifier must leave alone. */
export const compactTemplates: Plugin = {
  name: "compact-templates",
  transform(code, id) {
    if (!id.endsWith(".ts") || !/\b(html|svg)`/.test(code)) return;
    const texts: { start: number; end: number }[] = [];
    new Visitor({
      TaggedTemplateExpression({ tag, quasi }) {
        if (tag.type === "Identifier" && ["html", "svg"].includes(tag.name)) texts.push(...quasi.quasis);
      },
    }).visit(this.parse(code));

    let compacted = code;
    for (const { start, end } of texts.sort((a, b) => b.start - a.start)) {
      const text = code
        .slice(start, end)
        .replace(/\n\s*>/g, ">")
        .replace(/\n\s*/g, " ");
      compacted = compacted.slice(0, start) + text + compacted.slice(end);
    }
    return compacted;
  },
};
