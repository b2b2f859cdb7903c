import {
  and,
  eq,
  getTableColumns,
  isNotNull,
  isNull,
  lte,
  or,
  sql,
  type Placeholder,
  type SQL,
} from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import { groupBy } from "../core/group-by.ts";
import { isAnyOf } from "../database/bulk.ts";

/** A test of one field, which the database and a change set apply alike. */
export class Condition {
  constructor(
    /** Equal for conditions that have the same SQL. */
    readonly shape: string,
    readonly value: unknown,
    readonly toSql: (column: AnyPgColumn, value: Placeholder) => SQL | undefined,
    readonly holds: (field: unknown) => boolean,
  ) {}
}

/** Matches the records whose fields have all these values. In a list of filters, any one will do. */
export type Filter<Row> = { [Field in keyof Row]?: Row[Field] | null | Condition };

const EXACTLY = "exactly";

function equals(value: unknown): Condition {
  return value === null
    ? new Condition("null", null, isNull, (field) => field === null)
    : new Condition("equals", value, eq, (field) => field === value);
}

/** For a key in a search that finds a record or two. Searches of one shape that come in one tick share a statement. */
export function exactly(key: string): Condition {
  return new Condition(EXACTLY, key, eq, (field) => field === key);
}

export function anyOf(values: Iterable<string | number | null>): Condition {
  const wanted = new Set<unknown>(values);
  // PostgreSQL plans a statement anew for each array, but not for each single value.
  if (wanted.size === 1) return equals([...wanted][0]);
  const texts = [...wanted].filter((value) => value !== null);
  const orNull = wanted.has(null);
  return new Condition(
    `any ${orNull}`,
    texts,
    (column, sent) => or(isAnyOf(column, sent), orNull ? isNull(column) : undefined),
    (field) => wanted.has(field),
  );
}

/** Written into the statement, so that the planner can use a partial index. Never for a caller's text. */
export function constant(word: Uppercase<string>): Condition {
  return new Condition(
    `constant ${word}`,
    null,
    (column) => sql`${column} = ${sql.raw(`'${word}'`)}`,
    (field) => field === word,
  );
}

export const IS_SET = new Condition("set", null, isNotNull, (field) => field !== null);

export function atMost(limit: number): Condition {
  return new Condition("at most", limit, lte, (field) => typeof field === "number" && field <= limit);
}

/** For a field that holds a list. */
export function including(item: string): Condition {
  return new Condition(
    "including",
    item,
    (column, sent) => sql`${sent} = any(${column})`,
    (field) => (field as string[]).includes(item),
  );
}

/** For a field that holds an object. */
export function hasAnyKey(keys: string[]): Condition {
  return new Condition(
    "keys",
    keys,
    (column, sent) => sql`${column}::jsonb ?| ${sent}::text[]`,
    (field) => keys.some((key) => Object.hasOwn(field as object, key)),
  );
}

interface FieldTest {
  field: string;
  condition: Condition;
  placeholder: string;
}

/** One filter or several, ready to be run in SQL or on records in memory. */
export class Search {
  /** Equal for searches that differ only in their `values`. */
  readonly shape: string;
  readonly values: Record<string, unknown> = {};
  readonly #alternatives: FieldTest[][] = [];

  constructor(filters: object | object[]) {
    // Plain loops, since each write makes several searches and all writes wait for each other.
    let shape = "";
    for (const filter of Array.isArray(filters) ? (filters as object[]) : [filters]) {
      const tests: FieldTest[] = [];
      for (const [field, value] of Object.entries(filter)) {
        if (value === undefined) continue;
        const condition = value instanceof Condition ? value : equals(value);
        const placeholder = `${field}${this.#alternatives.length}`;
        tests.push({ field, condition, placeholder });
        this.values[placeholder] = condition.value;
        shape += `${field} ${condition.shape}, `;
      }
      this.#alternatives.push(tests);
      shape += "; ";
    }
    this.shape = shape;
  }

  /** Whether it differs from others of its shape only in keys that are given `exactly`. */
  get canShare(): boolean {
    const [tests = [], another] = this.#alternatives;
    const given = tests.filter(({ condition }) => condition.value !== null);
    return !another && given.length > 0 && given.every(({ condition }) => condition.shape === EXACTLY);
  }

  /** One that finds all that these do, and perhaps more. They have one shape, and can share. */
  static covering(searches: Search[]): Search {
    const all = searches.flatMap((search) => search.#alternatives[0] ?? []);
    const fields = [...groupBy(all, ({ field }) => field)].map(([field, tests]) => {
      const keys = tests.map(({ condition }) => condition.value as string);
      return [field, tests[0]?.condition.shape === EXACTLY ? anyOf(keys) : tests[0]?.condition];
    });
    return new Search(Object.fromEntries(fields) as object);
  }

  toSql(table: PgTable): SQL {
    const columns = getTableColumns(table);
    const alternatives = this.#alternatives.map((all) => {
      const conditions = all.map(({ field, condition, placeholder }) =>
        condition.toSql(columns[field] as AnyPgColumn, sql.placeholder(placeholder)),
      );
      return and(...conditions) ?? sql`true`;
    });
    return or(...alternatives) ?? sql`false`;
  }

  matches(record: object): boolean {
    return this.#alternatives.some((all) =>
      all.every(({ field, condition }) => condition.holds(Reflect.get(record, field))),
    );
  }
}
