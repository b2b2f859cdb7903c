import { readFileSync } from "node:fs";
import { sharedPath } from "@reins/testkit";
import type { Locator, Page } from "playwright-core";
import type { ReinsSchemaForm } from "../src/elements/schema-form/schema-form.ts";
import type { Values } from "../src/elements/schema-form/types.ts";
import { test as base, scriptTag } from "./fixtures.ts";

type Properties = Partial<ReinsSchemaForm>;
type Role = Parameters<Page["getByRole"]>[0];

/** A `<reins-schema-form>` as a person and its host page see it. */
export class FormDriver {
  readonly element: Locator;

  constructor(element: Locator) {
    this.element = element;
  }

  /** The control with this role and name, inside the groups that come before the name. */
  get(role: Role, ...names: string[]): Locator {
    return names.reduce(
      (area, name, index) => area.getByRole(index < names.length - 1 ? "group" : role, { name, exact: true }),
      this.element,
    );
  }

  /** Sent as JSON, which keeps a key such as `__proto__`. */
  async set(properties: Properties): Promise<void> {
    await this.element.evaluate(async (form: ReinsSchemaForm, json) => {
      await customElements.whenDefined("reins-schema-form");
      await Object.assign(form, JSON.parse(json) as Properties).updateComplete;
    }, JSON.stringify(properties));
  }

  async value(): Promise<Values> {
    const json = await this.element.evaluate((form: ReinsSchemaForm) => JSON.stringify(form.value));
    return JSON.parse(json) as Values;
  }

  problems(): Promise<string[]> {
    return this.element.locator("[part=problem]").allInnerTexts();
  }

  isPending(): Promise<boolean> {
    return this.element.evaluate((form: ReinsSchemaForm) => form.hasPendingInput);
  }

  /** What a screen reader says after a control's name: its help, its origin and its problems. */
  description(control: Locator): Promise<string> {
    return control.evaluate((element) => {
      const root = element.getRootNode() as ShadowRoot;
      const parts = element.getAttribute("aria-describedby")?.split(" ") ?? [];
      const texts = parts.map((id) => root.getElementById(id)?.textContent);
      return texts.join(" ").replace(/\s+/g, " ").trim();
    });
  }
}

export const test = base.extend<{ open(properties: Properties, attributes?: string): Promise<FormDriver> }>({
  async open({ reins, host, page }, use) {
    await use(async (properties, attributes = "") => {
      const markup = `<form><fieldset><reins-schema-form ${attributes}></reins-schema-form></fieldset></form>`;
      await page.goto(host.pageWith(scriptTag(reins) + markup, PAGE_CSS));
      const form = new FormDriver(page.locator("reins-schema-form"));
      await form.set(properties);
      return form;
    });
  },
});

const PAGE_CSS = "html { color-scheme: light dark } fieldset { margin: 0; padding: 0; border: 0 }";

export const objectOf = (properties: Values, rest: Values = {}): Values => ({
  type: "object",
  properties,
  ...rest,
});

export const readReference = (file: string): unknown =>
  JSON.parse(readFileSync(sharedPath(`data/schemas/${file}`), "utf8"));

export const hinted = (widget: string, schema: Values, hints: Values = {}): Values => ({
  ...schema,
  "x-ui": { widget, ...hints },
});

export const TEXT = { type: "string" };
export const SECRET = { type: "string", writeOnly: true };
export const listOf = (items: Values): Values => ({ type: "array", items });
export const mapOf = (values: Values): Values => ({ type: "object", additionalProperties: values });
