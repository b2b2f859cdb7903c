import { foldForSearch } from "@reins/search";
import {
  getNamedType,
  isAbstractType,
  isEnumType,
  isIntrospectionType,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
} from "graphql";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import { button } from "../../ui/button.ts";
import { magnifier } from "../../ui/glyphs.ts";
import { messages } from "./messages.ts";

/** A field, an argument or a value of an enum. */
interface Member {
  name: string;
  description?: string | null;
  type?: GraphQLType;
  args?: readonly Member[];
}

/** A type, or one of its members. */
interface Topic {
  type: GraphQLNamedType;
  member?: Member;
}

const MATCHES_SHOWN = 50;

/** The schema's descriptions, to search and to walk through from type to type. */
export class SchemaDocs {
  readonly #view: View;
  readonly #schema: GraphQLSchema;
  /** The way to the open topic, which is the last. */
  #trail: Topic[] = [];
  #search = "";

  constructor(view: View, schema: GraphQLSchema) {
    this.#view = view;
    this.#schema = schema;
  }

  open(typeName = "", memberName?: string): void {
    const type = this.#schema.getType(typeName);
    if (!type) return;
    const member = membersOf(type).find(({ name }) => name === memberName);
    void this.#go([...this.#trail, { type, member }]);
  }

  render(): TemplateResult {
    const text = this.#view.text(messages);
    const topic = this.#trail.at(-1);
    const search = (event: Event): void => {
      this.#search = (event.target as HTMLInputElement).value;
      this.#trail = [];
      this.#view.update();
    };
    return html`<div class="field">
        ${topic ? button(text("back"), () => void this.#go(this.#trail.slice(0, -1))) : nothing}
        <span class="search with-glyph">
          ${magnifier}
          <input
            class="control"
            type="search"
            aria-label=${text("searchSchema")}
            placeholder=${text("searchSchema")}
            .value=${live(this.#search)}
            @input=${search}
          />
        </span>
      </div>
      ${keyed(
        topic,
        html`<section class="docs" tabindex="0" aria-label=${topic ? nameOf(topic) : text("schema")}>
          ${topic ? this.#topic(topic) : this.#index()}
        </section>`,
      )}`;
  }

  /** The three root types, or what the search finds. */
  #index(): TemplateResult {
    const schema = this.#schema;
    const wanted = foldForSearch(this.#search.trim());
    const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
    const topics: Topic[] = wanted
      ? matches(schema, wanted)
      : roots.flatMap((type) => (type ? { type } : []));
    if (topics.length === 0) return html`<p class="hint">${this.#view.text(messages)("nothingFound")}</p>`;
    return this.#links(topics);
  }

  #topic(topic: Topic): TemplateResult {
    const { type, member } = topic;
    const kinds = !member && isAbstractType(type) ? this.#schema.getPossibleTypes(type) : [];
    const members = member ? (member.args ?? []) : membersOf(type);
    const row = (it: Member): TemplateResult =>
      html`<li>
        <code
          >${it.args?.length ? this.#link(`${it.name}(…)`, { type, member: it }) : it.name}${this.#typeOf(it)}</code
        >
        ${described(it)}
      </li>`;
    return html`<h2 class="title"><code>${nameOf(topic)}${member && this.#typeOf(member)}</code></h2>
      ${described(member ?? type)}
      <ul>
        ${members.map(row)}
      </ul>
      ${this.#links(kinds.map((kind) => ({ type: kind })))}`;
  }

  #links(topics: Topic[]): TemplateResult {
    const row = (topic: Topic): TemplateResult =>
      html`<li><code>${this.#link(nameOf(topic), topic)}</code>${described(topic.member ?? topic.type)}</li>`;
    return html`<ul>
      ${topics.map(row)}
    </ul>`;
  }

  #typeOf({ type }: Member): unknown {
    return type ? html`: ${this.#link(String(type), { type: getNamedType(type) })}` : nothing;
  }

  #link(label: string, topic: Topic): TemplateResult {
    const kind = topic.member ? "tok-propertyName" : "tok-typeName";
    return html`<button class=${kind} @click=${() => this.#go([...this.#trail, topic])}>${label}</button>`;
  }

  /** The link that was followed is gone afterwards, so the focus needs a new place. */
  async #go(trail: Topic[]): Promise<void> {
    const { host } = this.#view;
    this.#trail = trail;
    this.#view.update();
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>(".docs")?.focus();
  }
}

function membersOf(type: GraphQLNamedType): readonly Member[] {
  if (isEnumType(type)) return type.getValues();
  return "getFields" in type ? Object.values<Member>(type.getFields()) : [];
}

function nameOf({ type, member }: Topic): string {
  return member ? `${type.name}.${member.name}` : type.name;
}

/** The shortest names first, as they are the closest. */
function matches(schema: GraphQLSchema, wanted: string): Topic[] {
  const ownName = ({ type, member }: Topic): string => (member ?? type).name.toLowerCase();
  return Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type): Topic[] => [{ type }, ...membersOf(type).map((member) => ({ type, member }))])
    .filter((topic) => (wanted.includes(".") ? nameOf(topic).toLowerCase() : ownName(topic)).includes(wanted))
    .sort((a, b) => ownName(a).length - ownName(b).length)
    .slice(0, MATCHES_SHOWN);
}

/** Of Markdown, the descriptions use only backticks. */
function described({ description }: Pick<Member, "description">): TemplateResult {
  const parts = description?.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  return html`<p class="hint" lang="en">${parts}</p>`;
}
