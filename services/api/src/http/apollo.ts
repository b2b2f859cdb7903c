import { ApolloServer } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import type { DocumentNode } from "graphql";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Context } from "../graphql/context.ts";
import { schema } from "../modules/index.ts";
import { formatError } from "./format-error.ts";
import { DOCUMENT_CACHE_BYTES, treeBytes } from "./operations.ts";

export async function startApollo(log: Logger): Promise<ApolloServer<Context>> {
  // Apollo's own store measures a syntax tree without its tokens, and so would hold far more than it thinks.
  const documents = new LRUCache<string, DocumentNode>({
    maxSize: DOCUMENT_CACHE_BYTES,
    sizeCalculation: treeBytes,
  });
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    // A page can't make a browser send the token, as it could a cookie.
    csrfPrevention: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // readOperation() has just validated each query, within the limits.
    dangerouslyDisableValidation: true,
    documentStore: {
      get: (key) => Promise.resolve(documents.get(key)),
      set: (key, document) => Promise.resolve(void documents.set(key, document)),
      delete: (key) => Promise.resolve(documents.delete(key)),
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
