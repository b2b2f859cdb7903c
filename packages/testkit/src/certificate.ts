import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Signs a certificate for `localhost` with its own key, as `name.crt` and `name.key` in the folder. */
export function makeCertificate(folder: string, name: string): { cert: string; key: string } {
  const request = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
  const read = (ending: string): string => readFileSync(join(folder, `${name}.${ending}`), "utf8");
  return { cert: read("crt"), key: read("key") };
}
