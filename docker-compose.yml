# Reins on PostgreSQL. It needs three secrets in a file named .env: see docs/guides/installing.md.
name: reins

services:
  reins:
    build: .
    restart: unless-stopped
    # Longer than the ten seconds that the server gives its requests.
    stop_grace_period: 15s
    ports:
      # Reins speaks plain HTTP. Put a proxy with TLS in front before you open this to others.
      - 127.0.0.1:${REINS_PORT:-4000}:4000
    environment:
      REINS_DATABASE_URL: postgres://reins@postgres/reins
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, for example to the output of openssl rand -hex 32}
      REINS_ADMIN_TOKEN: ${REINS_ADMIN_TOKEN:?Set it in .env, for example to the output of openssl rand -hex 32}
      REINS_SECRET_KEY: ${REINS_SECRET_KEY:?Set it in .env, for example to the output of openssl rand -hex 32}
      REINS_PUBLIC_URL: ${REINS_PUBLIC_URL:-}
      REINS_OIDC_ISSUER: ${REINS_OIDC_ISSUER:-}
      REINS_OIDC_CLIENT_ID: ${REINS_OIDC_CLIENT_ID:-}
      REINS_OIDC_CLIENT_SECRET: ${REINS_OIDC_CLIENT_SECRET:-}
      REINS_OIDC_ROLES: ${REINS_OIDC_ROLES:-}
      REINS_OIDC_CLAIM: ${REINS_OIDC_CLAIM:-}
      REINS_OIDC_SCOPES: ${REINS_OIDC_SCOPES:-}
      REINS_BUILTIN_AGENTS: ${REINS_BUILTIN_AGENTS:-}
      REINS_CORS_ORIGINS: ${REINS_CORS_ORIGINS:-}
      REINS_MODELS: ${REINS_MODELS:-}
      REINS_LITELLM_URL: ${REINS_LITELLM_URL:-}
      REINS_LITELLM_KEY: ${REINS_LITELLM_KEY:-}
    volumes:
      - ${AGENTS_FOLDER:-./agents}:/home/node/agents:ro
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: reins
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, for example to the output of openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on its socket before it is done.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=reins]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  postgres:
