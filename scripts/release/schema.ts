import { buildSchema, DangerousChangeType, findBreakingChanges, findDangerousChanges } from "graphql";

export function breakingSchemaChanges(releasedSdl: string, currentSdl: string): string[] {
  const [released, current] = [buildSchema(releasedSdl), buildSchema(currentSdl)];
  const changedDefaults = findDangerousChanges(released, current).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(released, current), ...changedDefaults].map(
    ({ description }) => description,
  );
}
