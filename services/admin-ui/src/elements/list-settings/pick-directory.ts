/** Lets a person choose a folder on the worker's machine. Nothing means that they cancelled. */
export type PickDirectory = (current: {
  project: string;
  list: string;
  workingDir: string | null;
}) => Promise<string | null | undefined> | string | null | undefined;
