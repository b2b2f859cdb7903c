import { ApolloServer } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import type { Logger } from "pino";
import type { Context } from "../graphql/context.ts";
import { schema } from "./schema.ts";
import { formatError } from "./format-error.ts";
import { checkedDocument } from "./operations.ts";

export async function startApollo(log: Logger): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    // A page can't make a browser send the token, as it could a cookie.
    csrfPrevention: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // Each query has just been parsed and validated, within the limits. Apollo's key ends with its hash.
    documentStore: {
      get: (key) => Promise.resolve(checkedDocument(key.slice(key.lastIndexOf(":") + 1))),
      set: () => Promise.resolve(),
      delete: () => Promise.resolve(),
    },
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
