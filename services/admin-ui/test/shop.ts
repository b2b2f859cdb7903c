import { randomUUID } from "node:crypto";
import type { Reins } from "@reins/testkit";
import { expect } from "vitest";

type Input = Record<string, unknown>;

/** Sends a mutation by its name, and fails if it is refused. */
export async function write(reins: Reins, mutation: string, input: Input): Promise<void> {
  const type = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
  const query = `mutation($input: ${type}!) { result: ${mutation}(input: $input) { errors { message } } }`;
  expect((await reins.query(query, { input })).result.errors).toEqual([]);
}

const OVERRIDE = "override { agent { blueprintKey profileKey } model instructions keepInherited }";

/** A project of a test's own, with the list "inbox" and its tasks "one" and "two". */
export class Shop {
  readonly key = `shop-${randomUUID()}`;
  readonly #reins: Reins;

  constructor(reins: Reins) {
    this.#reins = reins;
  }

  async create(): Promise<void> {
    await write(this.#reins, "saveProject", { key: this.key, name: "Shop" });
    await this.write("saveList", { key: "inbox", name: "Inbox" });
    for (const key of ["one", "two"]) await this.write("saveTask", { key, list: "inbox" });
  }

  remove(): Promise<void> {
    return write(this.#reins, "deleteProject", { key: this.key, force: true });
  }

  write(mutation: string, input: Input): Promise<void> {
    return write(this.#reins, mutation, { project: this.key, ...input });
  }

  async read(fields: string) {
    return (await this.#reins.query(`{ project(key: "${this.key}") { ${fields} } }`)).project;
  }

  async projectOverride() {
    return (await this.read(OVERRIDE)).override;
  }

  async listOverride() {
    return (await this.read(`list(key: "inbox") { ${OVERRIDE} }`)).list.override;
  }

  async taskOverride(task = "one") {
    return (await this.read(`task(key: "${task}") { ${OVERRIDE} }`)).task?.override;
  }

  async agent(blueprint: string) {
    const fields = "enabled profile { key isDefault model instructions keepInherited }";
    return (await this.read(`agent(blueprint: "${blueprint}") { ${fields} }`)).agent;
  }
}
