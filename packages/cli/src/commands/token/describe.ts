import type { TokenFragment } from "../../generated/operations.ts";

export function describeProjects({ role, projects, hidePrompts }: TokenFragment): string {
  const reach = role === "PROVISIONER" ? [...(projects ?? []), "the projects that it makes"] : projects;
  return (reach?.join(", ") ?? "all projects") + (hidePrompts ? " (prompts hidden)" : "");
}

export function describeState({ revokedAt, expiresAt }: TokenFragment): string {
  if (revokedAt !== null) return "revoked";
  if (expiresAt === null) return "no expiry";
  return Date.parse(expiresAt) <= Date.now() ? "expired" : `until ${expiresAt.replace(/\.\d+Z$/, "Z")}`;
}
