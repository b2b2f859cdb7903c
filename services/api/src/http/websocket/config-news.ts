import { partOf, proposalKey } from "../../configs/parts.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { ChangeHeader, LoggedCommit } from "../../log/read.ts";
import { deletesScope } from "../../modules/scopes/scope-deleted.ts";

/** What a pushed config was made from. */
export interface Basis {
  projectId: string | null;
  /** The list that the request names. */
  list: string | null | undefined;
  revision: number;
  parts: string[];
}

/** What commits did to the configs of one project, or with no project to those of all. */
interface Changed {
  /** For each part, the last commit that touched it. */
  parts: Map<string, number>;
  /** Of the project and its lists. */
  deletions: ChangeHeader[];
}

/** Any number of commits in a form that takes a few lookups to hold a subscription against. */
export class ConfigNews {
  readonly #byProject = new Map<string | null, Changed>();

  static of(kinds: Kinds, { changes }: LoggedCommit): ConfigNews {
    const news = new ConfigNews();
    for (const change of changes) {
      const part =
        change.kind === "PROPOSAL" ? proposalKey(change.recordId) : partOf(kinds, change.kind, change);
      if (part === null) continue;
      const { parts, deletions } = news.#in(change.projectId);
      parts.set(part, change.revision);
      if (deletesScope(change, change.projectId, change.listKey)) deletions.push(change);
    }
    return news;
  }

  get isEmpty(): boolean {
    return this.#byProject.size === 0;
  }

  /** Takes later news in: what is global, and what concerns these projects, or with null any. */
  add(later: ConfigNews, projects: { id: string }[] | null): void {
    for (const projectId of projects ? [null, ...projects.map(({ id }) => id)] : later.#byProject.keys()) {
      const changed = later.#byProject.get(projectId);
      if (!changed) continue;
      const { parts, deletions } = this.#in(projectId);
      for (const [part, revision] of changed.parts) parts.set(part, revision);
      for (const deletion of changed.deletions) deletions.push(deletion);
    }
  }

  outdates(basis: Basis): boolean {
    return this.#touches(null, basis) || this.#touches(basis.projectId, basis);
  }

  /** The change after a revision that deleted the basis's project or list. */
  deletionOf({ projectId, list }: Basis, since: number): ChangeHeader | undefined {
    const deletions = this.#byProject.get(projectId)?.deletions;
    return deletions?.find((change) => change.revision > since && deletesScope(change, projectId, list));
  }

  #touches(projectId: string | null, { parts, revision }: Basis): boolean {
    const touched = this.#byProject.get(projectId)?.parts;
    return touched !== undefined && parts.some((part) => (touched.get(part) ?? 0) > revision);
  }

  #in(projectId: string | null): Changed {
    const changed = this.#byProject.get(projectId) ?? { parts: new Map(), deletions: [] };
    this.#byProject.set(projectId, changed);
    return changed;
  }
}
