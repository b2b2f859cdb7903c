import { ApolloServer } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import type { Logger } from "pino";
import type { Context } from "../graphql/context.ts";
import { schema } from "../modules/index.ts";
import { EXECUTION_OPTIONS } from "./answer.ts";
import { formatError } from "./format-error.ts";
import { recentDocument } from "./operations.ts";

/** Apollo executes. What is particular to HTTP is in graphql-over-http.ts, which cached answers pass through too. */
export async function startApollo(log: Logger): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // readOperation() has just parsed and validated each query, within the limits.
    dangerouslyDisableValidation: true,
    documentStore: {
      // A key is a prefix of Apollo's, and the query's SHA-256.
      get: (key) => Promise.resolve(recentDocument(key.slice(-64))),
      set: () => Promise.resolve(),
      delete: () => Promise.resolve(false),
    },
    executionOptions: EXECUTION_OPTIONS,
    formatError: (_formatted, error) => formatError(error, log),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
