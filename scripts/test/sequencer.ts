import { BaseSequencer, type TestSpecification } from "vitest/node";

/** It is small and slow. Vitest starts the largest files first, so the run would end with it, on one core. */
const STARTS_FIRST = "scripts/manual/manual.test.ts";

/** Keeps each project's files together, as a worker goes on only to a file of the same project. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const slow = sorted.find(({ moduleId }) => moduleId.endsWith(STARTS_FIRST));
    if (!slow) return sorted;
    const start = sorted.findIndex(({ project }) => project === slow.project);
    return sorted.filter((file) => file !== slow).toSpliced(start, 0, slow);
  }
}
