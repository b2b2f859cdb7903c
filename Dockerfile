FROM node:22-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run pack

# The server's own package, with its dependencies at the versions of the lockfile.
WORKDIR /opt/reins
COPY pnpm-lock.yaml pnpm-workspace.yaml package.json ./
RUN node /src/scripts/pnpm.js install --prod --frozen-lockfile --ignore-scripts \
  && tar -xzf /src/dist/reins-[0-9]*.tgz --strip-components=1 \
  && mkdir bin && ln -s ../packages/cli/bin/reins.js bin/reins

# Not Alpine: the embedded database's lock needs glibc.
FROM node:22-bookworm-slim
COPY --from=build /opt/reins /opt/reins
ENV PATH=/opt/reins/bin:$PATH NODE_ENV=production REINS_HOST=0.0.0.0 REINS_DATA_DIR=/home/node/data

# The image's user `node`, by number so that Kubernetes can tell that it isn't root.
USER 1000:1000
WORKDIR /home/node
RUN mkdir data
VOLUME /home/node/data

EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.REINS_PORT || 4000}/readyz?for=reads`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]

# With no shell between, the server itself gets SIGTERM.
ENTRYPOINT ["reins"]
CMD ["serve"]
