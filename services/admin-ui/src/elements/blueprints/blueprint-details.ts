import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { propertiesOf, settingAt, type Schema } from "../../cascade/setting-names.ts";
import { promptText } from "../../prompt/prompt-text.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { facts, loadedWithin, problemNotices, section } from "../../ui/panel-parts.ts";
import { timeElement, timeText } from "../../ui/time.ts";
import { fieldName, hiddenText, valueText } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";
import { detailsOf, type Definition, type CatalogRow } from "./resources.ts";

const withGraph = onDemand(() => import("./workflow-graph.ts"));

/** What an opened agent shows, of its current version or of another. */
export function blueprintDetails(
  view: View,
  agent: CatalogRow,
  version: string | undefined,
  showVersion: (version: string | undefined) => void,
): TemplateResult {
  const text = view.text(messages);
  const field = (name: string): string => fieldName(view, `/${name}`);

  return loadedWithin(view, view.read(detailsOf(agent.key, version)), ({ current, shown }) => {
    if (!current || !shown) return nothing;
    const others = current.versions.filter((other) => other.version !== agent.version);
    const inUse = text("catalogCurrent", { version: agent.version.slice(0, 8) });
    const versions = filterMenu({
      label: field("version"),
      all: inUse,
      options: others.map((other) => [
        other.version,
        `${other.version.slice(0, 8)} · ${timeText(view, other.createdAt)}`,
      ]),
      chosen: version ?? "",
      onChoose: (chosen) => showVersion(chosen || undefined),
    });
    const prompt = shown.prompt
      ? promptText(shown.prompt, field("prompt"))
      : html`<p class="hint">${view.viewer?.hidePrompts ? hiddenText(view) : view.t("noPrompt")}</p>`;

    const graph =
      shown.steps.length > 0 && withGraph(view, ({ workflowGraph }) => workflowGraph(view, shown));

    return html`${problemNotices(current.problems)}
      <div class="field">
        <p class="lead description">${agent.description}</p>
        ${others.length > 0 ? versions : nothing}
        ${facts([
          [text("catalogKey"), html`<code>${agent.key}</code>`],
          [text("source.FILE"), current.path && html`<code>${current.path}</code>`],
          [field("version"), html`<code>${shown.version.slice(0, 8)}</code>`],
          [
            text("catalogLastSeen"),
            !agent.online && current.lastSeenAt && timeElement(view, current.lastSeenAt),
          ],
          [field("model"), shown.model],
          [field("tools"), shown.tools && valueText(view, shown.tools)],
          [field("disallowedTools"), shown.disallowedTools.join(", ")],
          [field("variables"), shown.variables.join(", ")],
          [text("catalogTags"), shown.tags.join(", ")],
        ])}
      </div>
      ${section(field("prompt"), prompt)}
      ${terms(field("values"), settingsOf(view, shown.settingsSchema ?? {}))}
      ${terms(text("catalogEvents"), eventsOf(view, shown))}
      ${graph ? section(text("workflow"), graph) : nothing}`;
  });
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
