import type { Problem } from "@reins/agent-defs/internal";
import { builder } from "./builder.ts";

const Severity = builder.enumType("Severity", {
  description: "How bad a problem is.",
  values: {
    ERROR: { description: "The write was refused, or the file didn't load." },
    WARNING: { description: "It worked, and deserves a look." },
  } as const,
});

export const ProblemRef = builder.objectRef<Problem & { retryAfter?: number }>("Problem").implement({
  description: "Something wrong with a write, a file or a configuration.",
  fields: (t) => ({
    severity: t.expose("severity", { type: Severity, description: "How bad it is." }),
    code: t.exposeString("code", {
      description: "A stable word such as `CONFLICT`. The manual lists them all.",
    }),
    message: t.exposeString("message", { description: "What is wrong, and what to do." }),
    path: t.exposeString("path", {
      nullable: true,
      description:
        "A JSON Pointer into the input or the configuration, or a file's path in its catalog folder.",
    }),
    line: t.exposeInt("line", { nullable: true, description: "The line in that file, counted from 1." }),
    retryAfter: t.exposeInt("retryAfter", {
      nullable: true,
      description: "Set where the same write may work after so many seconds.",
    }),
  }),
});
