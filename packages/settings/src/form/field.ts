import { getOwn } from "../json.ts";
import type { Entry } from "../merge/stack.ts";
import { childPointer } from "../pointer.ts";
import { childNodes } from "../schema/node.ts";
import { rootShape, Shape } from "../schema/shape.ts";
import type { SettingsSchema, Values } from "../types.ts";
import { Checker } from "../validation/checker.ts";
import { brokenBound } from "./bounds.ts";
import { chooseVariant } from "./choose-variant.ts";
import { matchesInBrowser } from "./matches.ts";
import { isNullable, variantsOf, type Variant } from "./variants.ts";

const INHERITED = 0;
const OWN = 1;

interface FieldPosition {
  parent?: Field;
  key: string | number;
  /** What the schema says here, before any branch is chosen. */
  declared: Shape;
  /** What the layers, and the defaults of the objects around it, hold here. */
  stack: Entry[];
  required?: boolean;
  oldNames?: string[];
}

/** One place in the settings, as a form for one layer sees it. Its members are worked out on demand. */
export class Field {
  readonly place: FieldPosition;
  readonly path: string;
  readonly checker: Checker;
  /** The entries in force, the nearest first. */
  readonly stack: Entry[];
  readonly variants: Variant[];
  readonly variant: Variant;

  static root(schema: SettingsSchema | null, inherited: Values, own: Values): Field {
    const stack = [
      { layer: OWN, value: own, live: true },
      { layer: INHERITED, value: inherited, live: true },
    ];
    return new Field({ key: "", declared: rootShape(schema), stack });
  }

  /** `preferred` is the variant that somebody picked. It holds for as long as the value can be of it. */
  constructor(place: FieldPosition, preferred?: number, withDefault = true) {
    const { parent, key, declared } = place;
    this.place = place;
    this.path = parent ? childPointer(parent.path, key) : "";
    this.checker =
      parent?.checker ??
      new Checker(matchesInBrowser, (limits, value) => brokenBound((keyword) => limits[keyword], value));
    this.stack = place.stack.filter(({ live }) => live);
    // A recursive default stops when it meets itself, as it does in the merge.
    const repeats = this.ancestors.some((one) => one.place.declared === declared && one.origin === "default");
    if (declared.defaultValue !== undefined && withDefault && !repeats)
      this.stack.push({ layer: null, value: declared.defaultValue, live: true });
    this.variants = variantsOf(declared);
    this.variant = chooseVariant(this, preferred) ?? { shape: Shape.anything, decided: [] };
  }

  /** The nearest first. */
  get ancestors(): Field[] {
    const { parent } = this.place;
    return parent ? [parent, ...parent.ancestors] : [];
  }

  /** What applies. Of an object, only the nearest layer's part: ask its members. */
  get value(): unknown {
    return this.stack[0]?.value;
  }

  get origin(): "own" | "inherited" | "default" | undefined {
    const layer = this.stack[0]?.layer;
    if (layer === undefined) return undefined;
    return layer === OWN ? "own" : layer === null ? "default" : "inherited";
  }

  /** What this layer stores. */
  get own(): unknown {
    return this.origin === "own" ? this.value : undefined;
  }

  /** What would apply if this layer stored nothing here. */
  get beneath(): Entry | undefined {
    return this.stack.find(({ layer }) => layer !== OWN);
  }

  /** A list is stored whole, so nothing in it inherits by itself. */
  get inList(): boolean {
    return [this, ...this.ancestors].some(({ place }) => typeof place.key === "number");
  }

  get nullable(): boolean {
    return isNullable(this.place.declared);
  }

  get secret(): boolean {
    return this.place.declared.secret;
  }

  /** Whether it lies inside something of its own schema, so that opening it unasked would never end. */
  get recurs(): boolean {
    const holders = this.variant.shape.nodes.filter((node) => childNodes(node).length > 0);
    return this.ancestors.some(({ variant }) => holders.some((node) => variant.shape.nodes.includes(node)));
  }

  /** An object or a tuple that is only there once somebody asks for it. */
  get onDemand(): boolean {
    return this.nullable || this.recurs || this.variants.length > 1;
  }

  keyword(name: string): unknown {
    return this.variant.shape.nodes.map(({ keywords }) => keywords[name]).find((held) => held !== undefined);
  }

  /** Pydantic titles a definition with its class's name, which says nothing about the property that uses it. */
  get title(): string | undefined {
    const { nodes } = this.variants.length > 1 ? this.place.declared : this.variant.shape;
    const titled = nodes.find(
      ({ keywords: { title }, pointer }) => typeof title === "string" && !isClassName(title, pointer),
    );
    return titled?.keywords.title as string | undefined;
  }

  /** A key of `x-ui`. */
  hint(name: string): unknown {
    return this.variant.shape.nodes
      .map(({ keywords }) => getOwn(keywords["x-ui"], name))
      .find((held) => held !== undefined);
  }

  /** The same place with no value, as one of its variants. */
  emptiedAs(variant: number): Field {
    return new Field({ ...this.place, stack: [] }, variant, false);
  }

  /** The same place, as it would be if this layer stored this value there, or none. */
  withOwn(value: unknown): Field {
    const beneath = this.place.stack.filter(({ layer }) => layer !== OWN);
    const own = value === undefined ? [] : [{ layer: OWN, value, live: true }];
    // A list is stored whole, so only defaults lie beneath what is in one.
    const kept = beneath.filter(
      ({ layer }) => !this.inList || (layer === null && typeof this.place.key !== "number"),
    );
    return new Field({ ...this.place, stack: [...own, ...kept] });
  }

  /** The same place, as one of its variants. */
  as(variant: number | undefined): Field {
    return variant === undefined ? this : new Field(this.place, variant);
  }
}

/** `Box[int]` is defined as `Box_int_`, and with its module's name in front if two classes share a name. */
function isClassName(title: string, pointer: string): boolean {
  return (
    /^\/(\$defs|definitions)\/[^/]+$/.test(pointer) &&
    pointer.replace(/\W/g, "_").endsWith(title.replace(/\W/g, "_"))
  );
}
