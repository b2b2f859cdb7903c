import type { ListRecord, ProjectRecord, TaskRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";

// These types point at each other. Naming them here lets each be defined in a file of its own.

export const ProjectRef = builder.objectRef<ProjectRecord>("Project");
export const TaskListRef = builder.objectRef<ListRecord>("TaskList");
export const TaskRef = builder.objectRef<TaskRecord>("Task");
