import { fileURLToPath } from "node:url";
import type { Catalog, KeyHolders } from "../types.ts";
import { assemble } from "./assemble.ts";
import { Scanner, type Reading } from "./scanner.ts";
import { settledScan } from "./settle.ts";

const builtInFolder = fileURLToPath(new URL("../../agents", import.meta.url));

export interface CatalogOptions {
  /** As configured: absolute, or relative to the working directory. */
  folders: string[];
  builtIns: boolean;
}

/** Loads a catalog again and again. A file that hasn't changed gives the same `definition` object. */
export class CatalogReader {
  readonly #folders: string[];
  readonly #files: Scanner;
  readonly #builtIns: Scanner;
  #lastReadings: Reading[] = [];
  #lastLoad: Promise<unknown> = Promise.resolve();

  constructor({ folders, builtIns }: CatalogOptions) {
    this.#folders = [...folders];
    this.#files = new Scanner(this.#folders);
    this.#builtIns = new Scanner(builtIns ? [builtInFolder] : []);
  }

  /** Loads take turns, so a later call never gives an older catalog. */
  load(holders: KeyHolders = new Map()): Promise<Catalog> {
    const catalog = this.#lastLoad.then(() => this.#load(holders));
    this.#lastLoad = Promise.allSettled([catalog]);
    return catalog;
  }

  async #load(holders: KeyHolders): Promise<Catalog> {
    const scan = await settledScan(this.#files, this.#lastReadings);
    this.#lastReadings = scan.readings;
    return assemble(scan, await this.#builtIns.scan(), holders, this.#folders);
  }
}
