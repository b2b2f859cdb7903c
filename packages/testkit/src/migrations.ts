import path from "node:path";
import { repositoryRoot } from "./paths.ts";

/** Where the server keeps its own record of them. If they differed, it would migrate a copied database again, and fail. */
export const MIGRATIONS = {
  migrationsFolder: path.join(repositoryRoot, "services/api/migrations"),
  migrationsSchema: "reins",
  migrationsTable: "migrations",
};
