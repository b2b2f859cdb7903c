import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { propertiesOf, settingAt, type Schema } from "../../cascade/setting-names.ts";
import { parameterEntries } from "../../editing/parameters.ts";
import { callText } from "../../fields/call-text.ts";
import { promptText } from "../../prompt/prompt-text.ts";
import { messages as listingMessages } from "../../ui/listing/messages.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { facts, loadedWithin, problemNotices, section } from "../../ui/panel-parts.ts";
import { timeElement } from "../../ui/time.ts";
import { fieldName, hiddenText, roleName, valueText } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";
import { detailsOf, type Definition, type CatalogRow } from "./resources.ts";
import { versionMenus, type VersionChoice } from "./version-menus.ts";

const withComparison = onDemand(() => import("./version-comparison.ts"));
const withGraph = onDemand(() => import("./workflow-graph.ts"));

/** What an opened agent shows, of its current version or of another. */
export function blueprintDetails(
  view: View,
  agent: CatalogRow,
  choice: VersionChoice,
  onChoose: (choice: VersionChoice) => void,
): TemplateResult {
  const text = view.text(messages);
  const field = (name: string): string => fieldName(view, `/${name}`);

  const version = choice.shown ? `v${choice.shown}` : undefined;

  return loadedWithin(view, view.read(detailsOf(agent.key, version)), ({ current, shown }) => {
    if (!current || !shown) return nothing;
    const { versions } = current;
    const { comparedWith = shown.versionNumber } = choice;
    const comparison =
      comparedWith !== shown.versionNumber &&
      withComparison(view, ({ versionComparison }) =>
        versionComparison(view, agent.key, comparedWith, shown.versionNumber),
      );
    const prompt = shown.prompt
      ? promptText(shown.prompt, field("prompt"))
      : html`<p class="hint">
          ${view.viewer?.hidePrompts ? hiddenText(view) : view.text(listingMessages)("noPrompt")}
        </p>`;

    const graph =
      shown.steps.length > 0 && withGraph(view, ({ workflowGraph }) => workflowGraph(view, shown));

    return html`${problemNotices(current.problems)}
      <div class="field">
        <p class="lead description">${agent.description}</p>
        ${versions.length > 1 ? versionMenus(view, { versions, current: agent.versionNumber, choice, onChoose }) : nothing}
        ${facts([
          [text("catalogKey"), html`<code>${agent.key}</code>`],
          [text("source.FILE"), current.path && html`<code>${current.path}</code>`],
          [field("version"), `v${shown.versionNumber}`],
          [
            text("catalogLastSeen"),
            !agent.online && current.lastSeenAt && timeElement(view, current.lastSeenAt),
          ],
          [field("model"), shown.model],
          [field("fallbackModels"), shown.fallbackModels && valueText(view, shown.fallbackModels)],
          [field("tools"), shown.tools && valueText(view, shown.tools)],
          [field("disallowedTools"), shown.disallowedTools.join(", ")],
          [field("variables"), shown.variables.join(", ")],
          [text("catalogTags"), shown.tags.join(", ")],
        ])}
      </div>
      ${comparison || nothing} ${section(field("prompt"), prompt)}
      ${shown.messages.length > 0 ? section(field("messages"), turns(view, shown)) : nothing}
      ${terms(field("parameters"), parametersOf(view, shown))}
      ${shown.outputSchema ? section(field("outputSchema"), jsonText(shown.outputSchema, field("outputSchema"))) : nothing}
      ${terms(field("values"), settingsOf(view, shown.settingsSchema ?? {}))}
      ${terms(text("catalogEvents"), eventsOf(view, shown))}
      ${graph ? section(text("workflow"), graph) : nothing}`;
  });
}

function turns(view: View, definition: Definition): TemplateResult {
  return html`<ol class="turns">
    ${definition.messages.map(({ role, content }, index) => {
      const label = `${fieldName(view, `/messages/${index}`)}: ${roleName(view, role)}`;
      return html`<li>
        <span class="hint">${roleName(view, role)}</span>
        ${content === null ? html`<p class="hint">${hiddenText(view)}</p>` : promptText(content, label)}
      </li>`;
    })}
  </ol>`;
}

function jsonText(value: object, label: string): TemplateResult {
  // prettier-ignore
  return html`<pre class="prompt" role="group" aria-label=${label} tabindex="0">${JSON.stringify(value, null, 2)}</pre>`;
}

type Term = [name: unknown, description: string | null | undefined, note: string | undefined];

function terms(title: string, entries: Term[]): unknown {
  if (entries.length === 0) return nothing;
  const rows = entries.map(
    ([name, description, note]) =>
      html`<li>
        <span class="term">${name}</span><span class="hint lead">${description}</span
        ><span class="hint">${note}</span>
      </li>`,
  );
  return section(
    title,
    html`<ul class="terms" aria-label=${title}>
      ${rows}
    </ul>`,
  );
}

function parametersOf(view: View, { parameters }: Definition): Term[] {
  return parameterEntries(parameters).map(([path, value]) => [
    fieldName(view, path),
    callText(view, path, value),
    undefined,
  ]);
}

function settingsOf(view: View, root: Schema): Term[] {
  return [...new Map(propertiesOf(root, root)).keys()].map((key) => {
    const setting = settingAt(view, root, [key]);
    const { description, default: value } = setting.schema;
    const note =
      value == null ? undefined : view.text(messages)("catalogDefault", { value: setting.text(value) });
    return [setting.name, description, note];
  });
}

function eventsOf(view: View, definition: Definition): Term[] {
  return (["startEvents", "stopEvents"] as const).flatMap((kind) =>
    definition[kind].map(({ name, description }): Term => [
      html`<code>${name}</code>`,
      description,
      view.text(messages)(kind),
    ]),
  );
}
