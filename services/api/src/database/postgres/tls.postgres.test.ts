import { join } from "node:path";
import {
  createTempFolder,
  failToStart,
  makeCertificate,
  queryPostgres,
  startOwnPostgres,
} from "@reins/testkit";
import pg from "pg";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { ownScene } from "../../../test/scene.ts";
import { makeFirstContact } from "./first-contact.ts";

const HBA = `
  hostnossl tls_only all all reject
  hostssl plain_only all all reject
  host all all all scram-sha-256`;

let folder, postgres;

beforeAll(async () => {
  folder = await createTempFolder("reins-tls-");
  const { cert: certificate, key } = makeCertificate(folder.path, "server");
  makeCertificate(folder.path, "other");
  const files = { "server.crt": certificate, "server.key": key, "pg_hba.conf": HBA };
  postgres = await startOwnPostgres({ ...files, "postgresql.auto.conf": "ssl = on" });
  for (const name of postgres ? ["tls_only", "plain_only"] : []) {
    await queryPostgres(postgres.url, `create database ${name}`);
  }
});
beforeEach(({ skip }) => skip(!postgres, "needs initdb and postgres"));
afterAll(async () => {
  await postgres?.stop();
  await folder.remove();
});

/** `address` is a host, a database and parameters, in which `@` stands for the folder of the certificates. */
function urlOf(address) {
  const { password, port } = new URL(postgres.url);
  const rest = address.replace("/", `:${port}/`).replaceAll("@", `${folder.path}/`);
  return `postgres://postgres:${password}@${rest}`;
}

/** Whether PostgreSQL sees TLS on a connection with the settings that Reins chooses, or why there are none. */
async function outcomeOf(address) {
  const contact = await makeFirstContact(urlOf(address), "THE_URL").catch((error) => error);
  if (contact instanceof Error) return contact.message;
  const client = new pg.Client(contact.config);
  await client.connect();
  onTestFinished(() => client.end());
  const { rows } = await client.query("select ssl from pg_stat_ssl where pid = pg_backend_pid()");
  return rows[0].ssl ? "encrypted" : "plain";
}

const UNTRUSTED = /self.signed certificate\. .* Add sslrootcert=.* to THE_URL\. sslmode=no-verify/;
const OTHER_NAME = /for another host name\. .* sslmode=verify-ca/;

describe("with a self-signed certificate for localhost", () => {
  it.each([
    ["localhost/postgres", /^plain$/],
    ["localhost/postgres?sslmode=disable", /^plain$/],
    ["localhost/postgres?sslmode=allow", /^plain$/],
    ["localhost/postgres?sslmode=prefer", UNTRUSTED],
    ["localhost/postgres?sslmode=require", UNTRUSTED],
    ["localhost/postgres?ssl=true", UNTRUSTED],
    ["localhost/postgres?sslmode=verify-full&sslrootcert=system", UNTRUSTED],
    ["localhost/postgres?sslmode=verify-ca&sslrootcert=@other.crt", UNTRUSTED],
    ["localhost/postgres?sslmode=prefer&sslrootcert=@server.crt", /^encrypted$/],
    ["localhost/postgres?sslmode=verify-full&sslrootcert=@server.crt", /^encrypted$/],
    ["localhost/postgres?sslrootcert=@server.crt", /^encrypted$/],
    ["127.0.0.1/postgres?sslmode=require&sslrootcert=@server.crt", OTHER_NAME],
    ["127.0.0.1/postgres?sslmode=verify-full&sslrootcert=@server.crt", OTHER_NAME],
    ["127.0.0.1/postgres?sslmode=verify-ca&sslrootcert=@server.crt", /^encrypted$/],
    ["127.0.0.1/postgres?sslmode=no-verify", /^encrypted$/],
    ["127.0.0.1/postgres?sslmode=require&uselibpqcompat=true", /^encrypted$/],
    ["localhost/tls_only", /put sslmode=require in THE_URL/],
    ["localhost/tls_only?sslmode=allow", UNTRUSTED],
    ["localhost/tls_only?sslmode=allow&sslrootcert=@server.crt", /^encrypted$/],
    ["localhost/plain_only?sslmode=prefer&sslrootcert=@server.crt", /^plain$/],
    ["localhost/postgres?sslmode=required", /must be one of disable, allow/],
    ["localhost/postgres?sslmode=require&sslrootcert=@missing.crt", /file that sslrootcert names: ENOENT/],
  ])("%s gives %s", async (address, outcome) => {
    expect(await outcomeOf(address)).toMatch(outcome);
  });

  it("takes what the URL leaves out from libpq's variables", async () => {
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv("PGSSLMODE", "require");
    expect(await outcomeOf("localhost/postgres")).toMatch(UNTRUSTED);
    expect(await outcomeOf("localhost/postgres?sslmode=disable")).toBe("plain");
    vi.stubEnv("PGSSLROOTCERT", join(folder.path, "server.crt"));
    expect(await outcomeOf("localhost/postgres")).toBe("encrypted");
  });

  it("a server says only the cause and the remedy, and runs once that is followed", async () => {
    const { output } = await failToStart({
      env: { REINS_DATABASE_URL: urlOf("localhost/tls_only?sslmode=require") },
    });
    expect(output).toMatch(/^Reins can't start\. .* Add sslrootcert=.* to REINS_DATABASE_URL\. .*\n$/);

    const url = urlOf("localhost/tls_only?sslmode=require&sslrootcert=@server.crt");
    await (await ownScene({ env: { REINS_DATABASE_URL: url } })).project();
  });
});

describe("with a server that has no TLS", () => {
  beforeAll(async () => {
    if (!postgres) return;
    await queryPostgres(postgres.url, "alter system set ssl = off");
    await postgres.crashAndRestart();
  });

  it.each([
    ["localhost/postgres?sslmode=allow", /^plain$/],
    ["localhost/postgres?sslmode=prefer", /^plain$/],
    ["localhost/nowhere?sslmode=prefer", /"nowhere" does not exist/],
    ["localhost/postgres?sslmode=require", /does not support SSL connections\. Turn TLS on there/],
  ])("%s gives %s", async (address, outcome) => {
    expect(await outcomeOf(address)).toMatch(outcome);
  });
});
