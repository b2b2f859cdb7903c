// Mercurius with graphql-jit, over all the layers in memory.
import fastify from "fastify";
import mercurius from "mercurius";
import { announce, isAuthorized, readIntoMemory, typeDefs, type Request } from "./shared.ts";

const memory = await readIntoMemory();
const app = fastify();
app.addHook("onRequest", (request, reply, done) => {
  if (isAuthorized(request.headers.authorization)) done();
  else void reply.code(401).send();
});
await app.register(mercurius, {
  schema: typeDefs,
  resolvers: { Query: { effectiveConfig: (_root, request: Request) => memory.config(request) } },
  jit: 1,
});
await app.listen({ host: "127.0.0.1", port: 0 });
announce(app.server);
