import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import type { ClassMember, CustomElementDeclaration, Package } from "custom-elements-manifest";

export type ElementDoc = CustomElementDeclaration & { tagName: string };

const ENTRY = "dist/elements/index.js";
const source = path.join(import.meta.dirname, "../src");

/** What the JSDoc says of each element, with what it inherits and without what only Lit and forms call. */
export function analyzeElements(): ElementDoc[] {
  const modules = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !/^console\/|generated\//.test(file))
    .sort()
    .map((file) =>
      ts.createSourceFile(file, readFileSync(path.join(source, file), "utf8"), ts.ScriptTarget.Latest, true),
    );
  const analyzed = create({ modules, plugins: litPlugin() });
  return analyzed.modules
    .flatMap(({ declarations = [] }) => declarations as ElementDoc[])
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      superclass: { name: "LitElement", package: "lit" },
      members: element.members?.filter(isForHosts),
      events: element.events?.map((event) => ({ ...event, type: event.type ?? eventType(event.name) })),
    }))
    .sort((a, b) => a.tagName.localeCompare(b.tagName, "en"));
}

/** A host sees one module. Which source file a member comes from is none of its business. */
export function manifestOf(elements: ElementDoc[]): string {
  const manifest: Package = {
    schemaVersion: "2.1.0",
    modules: [
      {
        kind: "javascript-module",
        path: ENTRY,
        declarations: elements,
        exports: elements.map(({ tagName, name }) => ({
          kind: "custom-element-definition",
          name: tagName,
          declaration: { name, module: ENTRY },
        })),
      },
    ],
  };
  return JSON.stringify(manifest, (key, value: unknown) => (key === "inheritedFrom" ? undefined : value), 2);
}

function isForHosts({ name, privacy = "public", static: isStatic }: ClassMember): boolean {
  return privacy === "public" && !isStatic && !/^#|Callback$/.test(name);
}

function eventType(name: string): { text: string } {
  return { text: name.startsWith("reins-") ? `CustomEvent<ReinsEventDetails["${name}"]>` : "Event" };
}
