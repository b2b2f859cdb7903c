import { execute, type ExecutionResult, type FormattedExecutionResult } from "graphql";
import type { Logger } from "pino";
import { isDatabaseUnavailable } from "../database/failures.ts";
import type { Context } from "../graphql/context.ts";
import { schema } from "../modules/index.ts";
import { formatError } from "./format-error.ts";
import type { Operation } from "./operations.ts";

/** Executes an operation, or one event of a subscription. Rejects when the answer outgrows its limit. */
export function executeOperation(
  { document, operationName, variableValues }: Operation,
  contextValue: Context,
  rootValue?: unknown,
): Promise<ExecutionResult> {
  return contextValue.budget.guard(() =>
    execute({ schema, document, operationName, variableValues, contextValue, rootValue }),
  );
}

/** For one event of a subscription. Throws where the database was away, so that it can be tried again. */
export async function executeEvent(
  operation: Operation,
  context: Context,
  event: unknown,
): Promise<ExecutionResult> {
  const result = await executeOperation(operation, context, event);
  const outage = result.errors?.find(({ originalError }) => isDatabaseUnavailable(originalError));
  if (outage?.originalError) throw outage.originalError;
  return result;
}

export function formatResult({ data, errors }: ExecutionResult, log: Logger): FormattedExecutionResult {
  return { errors: errors?.map((error) => formatError(error, log)), data };
}
