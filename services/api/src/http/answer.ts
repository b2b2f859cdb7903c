import { execute, OperationTypeNode, type ExecutionResult, type FormattedExecutionResult } from "graphql";
import type { Logger } from "pino";
import { OverBudget } from "../core/budget/account.ts";
import { isDatabaseUnavailable } from "../database/failures.ts";
import type { Context } from "../graphql/context.ts";
import { schema } from "../modules/index.ts";
import { formatError } from "./format-error.ts";
import type { Operation } from "./operations.ts";

/** Each of these errors quotes the whole value that it is about, which can be megabytes. */
export const EXECUTION_OPTIONS = { maxCoercionErrors: 3 };

/** Rejects as soon as the work outgrows the budget. */
export async function withinBudget<Result>(
  { definition }: Operation,
  { budget }: Context,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await budget.guard(work);
  } catch (error) {
    if (!(error instanceof OverBudget) || definition.operation !== OperationTypeNode.MUTATION) throw error;
    // With no time to wait, since a client mustn't send it again blindly.
    throw new OverBudget(`${error.message} A mutation that had begun may have been written.`);
  }
}

/** Executes an operation, or one event of a subscription. */
export function executeOperation(
  operation: Operation,
  contextValue: Context,
  rootValue?: unknown,
): Promise<ExecutionResult> {
  const { document, operationName, variableValues } = operation;
  return withinBudget(operation, contextValue, () =>
    execute({
      schema,
      document,
      operationName,
      variableValues,
      contextValue,
      rootValue,
      options: EXECUTION_OPTIONS,
    }),
  );
}

/** For one event of a subscription. Throws where the database was away, so that it can be tried again. */
export async function executeEvent(
  operation: Operation,
  context: Context,
  event?: unknown,
): Promise<ExecutionResult> {
  const result = await executeOperation(operation, context, event);
  const outage = result.errors?.find(({ originalError }) => isDatabaseUnavailable(originalError));
  if (outage?.originalError) throw outage.originalError;
  return result;
}

export function formatResult({ data, errors }: ExecutionResult, log: Logger): FormattedExecutionResult {
  return { errors: errors?.map((error) => formatError(error, log)), data };
}

/** The bytes that are sent for a result. */
export function serialiseResult(result: ExecutionResult, log: Logger): Buffer {
  return Buffer.from(JSON.stringify(formatResult(result, log)));
}
