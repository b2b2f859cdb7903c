import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { ALL_KINDS, kindsWith } from "../../client/kinds.ts";
import { menuRow, switchRow, textRow } from "../../fields/dialog-rows.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { tickBox } from "../../ui/tick-box.ts";
import { projectKeys } from "../tokens/token-filters.ts";
import type { ChangeKind, SaveWebhookInput, WebhookFormat } from "./generated/webhooks.ts";
import { messages } from "./messages.ts";
import type { StoredWebhook } from "./resources.ts";
import { formatName, kindName } from "./wording.ts";

const FORMATS: WebhookFormat[] = ["STANDARD", "SLACK"];
const SLACK_URL = /^\s*https:\/\/hooks\.slack\.com\/services\//i;
const USUAL_KINDS = ALL_KINDS.filter((kind) => kind === "PROPOSAL" || !kindsWith("isOptIn").includes(kind));

/** Where a webhook sends to and what it sends, for making one and for editing one. */
export class WebhookFields {
  readonly #view: View;
  readonly #stored?: StoredWebhook;
  readonly #ticked: Set<ChangeKind>;
  #url = "";
  #format: WebhookFormat;
  /** Empty for all projects. */
  #project: string;
  /** Naming the project again opens a new one of that key to the receiver, so an edit does it only when asked. */
  #rebinds = false;
  #kinds: "usual" | "chosen";

  constructor(view: View, stored?: StoredWebhook) {
    this.#view = view;
    this.#stored = stored;
    this.#format = stored?.format ?? "STANDARD";
    this.#project = stored?.projectKey ?? "";
    this.#kinds = stored?.kinds ? "chosen" : "usual";
    this.#ticked = new Set(stored?.kinds ?? USUAL_KINDS);
  }

  /** Only what the person has changed, so that a save leaves someone else's edit of another field. */
  get edits(): Pick<SaveWebhookInput, "url" | "format" | "project" | "kinds"> {
    const ifChanged = <Value>(value: Value, before: unknown): Value | undefined =>
      JSON.stringify(value) === JSON.stringify(before) ? undefined : value;
    return {
      url: this.#url.trim() || undefined,
      format: ifChanged(this.#format, this.#stored?.format),
      project: this.#rebinds
        ? this.#project || null
        : ifChanged(this.#project || null, this.#stored?.projectKey),
      kinds: ifChanged(this.#kinds === "chosen" ? [...this.#ticked] : null, this.#stored?.kinds),
    };
  }

  render(): TemplateResult {
    return html`${this.#urlRow()}${this.#formatRow()}${this.#projectRow()}${this.#rebindRow()}${this.#kindsRow()}
    ${this.#kinds === "chosen" ? this.#kindList() : nothing}`;
  }

  #urlRow(): TemplateResult {
    const text = this.#view.text(messages);
    const stored = this.#stored;
    return textRow(this.#view, {
      id: "url",
      label: text("url"),
      hint: text(stored ? "urlKeptHint" : "urlHint"),
      placeholder: stored ? `${stored.origin}/…` : "https://",
      isRequired: !stored,
      value: this.#url,
      onChange: (typed) => {
        // Slack would refuse every message in the other format.
        if (!SLACK_URL.test(this.#url) && SLACK_URL.test(typed)) this.#format = "SLACK";
        this.#url = typed;
      },
    });
  }

  #formatRow(): TemplateResult {
    const view = this.#view;
    return menuRow(view, {
      id: "format",
      label: view.text(messages)("format"),
      hint: enumLabel(view, messages, "formatHint", this.#format),
      options: FORMATS.map((format) => [format, formatName(view, format)]),
      value: this.#format,
      onChange: (format) => (this.#format = format),
    });
  }

  #projectRow(): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    // The chosen project may have been deleted, or the list may not have loaded yet.
    const keys = new Set(view.read(projectKeys).data);
    if (this.#project) keys.add(this.#project);
    return menuRow(view, {
      id: "project",
      label: text("project"),
      hint: text("projectHint"),
      options: [["", text("allProjects")], ...[...keys].map((key) => [key, key] as const)],
      value: this.#project,
      onChange: (project) => (this.#project = project),
    });
  }

  #rebindRow(): unknown {
    const view = this.#view;
    const text = view.text(messages);
    const key = this.#project;
    const wasDeleted = key === this.#stored?.projectKey && this.#stored.projectIsGone;
    if (!wasDeleted || !view.read(projectKeys).data?.includes(key)) return nothing;
    return switchRow(view, {
      id: "rebind",
      label: text("rebind"),
      hint: text("rebindHint", { key }),
      value: this.#rebinds,
      onChange: (rebinds) => (this.#rebinds = rebinds),
    });
  }

  #kindsRow(): TemplateResult {
    const text = this.#view.text(messages);
    return menuRow(this.#view, {
      id: "kinds",
      label: text("kinds"),
      hint: text("kindsHint"),
      options: [
        ["usual", text("usualKinds")],
        ["chosen", text("chosenKinds")],
      ],
      errorOnceTried: this.#kinds === "chosen" && this.#ticked.size === 0 ? text("tickOne") : undefined,
      value: this.#kinds,
      onChange: (kinds) => (this.#kinds = kinds),
    });
  }

  #kindList(): TemplateResult {
    const view = this.#view;
    return html`<div class="field" role="group" aria-label=${view.text(messages)("chosenKinds")}>
      <div class="checklist wide">
        ${ALL_KINDS.map((kind) => tickBox(view, this.#ticked, kind, kindName(view, kind)))}
      </div>
    </div>`;
  }
}
