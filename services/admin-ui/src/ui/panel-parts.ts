import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Reading } from "../client/live-query.ts";
import type { Scope } from "../client/resource.ts";
import { loaded } from "./loaded.ts";
import { notice } from "./notice.ts";

// Parts of the panels that only show things. They need `panel-parts.css`.

export function titledPanel(
  title: string,
  hint: string,
  controls: unknown,
  content: unknown,
): TemplateResult {
  return html`<div class="panel reading" part="panel" role="group" aria-labelledby="title">
    <div class="header" part="header">
      <div class="lead">
        <h2 class="title" id="title" part="title">${title}</h2>
        <p class="hint">${hint}</p>
      </div>
      ${controls}
    </div>
    ${content}
  </div>`;
}

export function section(title: string, content: unknown, control?: unknown): TemplateResult {
  return html`<div class="field" part="field">
    <h3 class="label">${title}</h3>
    ${control}
    <div class="wide">${content}</div>
  </div>`;
}

/** Those without a value are left out. */
export function facts(entries: [name: string, value: unknown][]): TemplateResult {
  return html`<dl class="facts wide">
    ${entries.map(([name, value]) =>
      value
        ? html`<div>
            <dt class="hint">${name}</dt>
            <dd>${value}</dd>
          </div>`
        : nothing,
    )}
  </dl>`;
}

/** Two fields may have the same problem, which is said once. */
export function problemNotices(problems: { severity: string; message: string }[]): TemplateResult[] {
  const distinct = new Map(problems.map((problem) => [problem.message, problem]));
  return [...distinct.values()].map(({ severity, message }) =>
    notice(severity === "ERROR" ? "error" : "warning", message),
  );
}

/** Like `loaded`, inside a panel that already says when the connection is lost. */
export function loadedWithin<Data>(
  view: View,
  { data, error }: Reading<Data>,
  content: (data: Data) => unknown,
): TemplateResult {
  return loaded(view, { data, error: view.store?.connection === "live" ? error : undefined }, content);
}

/** A host whose project hasn't loaded yet must not be shown what is global as its own. */
export function isProjectMissing({ project, list, task }: Scope): boolean {
  return !project && (project === "" || !!list || !!task);
}

/** The API takes an empty key for a key, where a host means none. */
export function givenKeys<Name extends string>(
  host: Partial<Record<NoInfer<Name>, string>>,
  ...names: Name[]
): Partial<Record<Name, string>> {
  return Object.fromEntries(names.filter((name) => host[name]).map((name) => [name, host[name]])) as Partial<
    Record<Name, string>
  >;
}
