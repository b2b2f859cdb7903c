import path from "node:path";
import { repositoryRoot } from "./paths.ts";

/** As the server gives them to Drizzle. If they differed, it would migrate a copied database again, and fail. */
export const MIGRATIONS = {
  migrationsFolder: path.join(repositoryRoot, "services/api/migrations"),
  migrationsSchema: "reins",
  migrationsTable: "migrations",
};
