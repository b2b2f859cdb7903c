// Each installer says whether it installed anything.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { CONDA_FIREFOX } from "@reins/testkit";

const TIMEOUT_MINUTES = 15;

export function downloadChromium(): boolean {
  console.error("Downloading Chromium with Playwright…");
  const playwright = path.join(
    import.meta.dirname,
    "../../packages/testkit/node_modules/.bin/playwright-core",
  );
  return runQuietly(playwright, ["install", "--no-shell", "chromium"]);
}

export function installDebianChromium(): boolean {
  return isRootOnDebian() && aptInstall("chromium-headless-shell");
}

export function installDebianFirefox(): boolean {
  return isRootOnDebian() && aptInstall("firefox-esr");
}

export function installCondaFirefox(): boolean {
  if (spawnSync("micromamba", ["--version"]).status !== 0) return false;
  console.error("Installing conda-forge's firefox package…");
  // That package doesn't name the libraries which it needs.
  const packages = ["firefox", "gtk3", "alsa-lib", "dbus", "xorg-libx11"];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return runQuietly("micromamba", ["create", "--yes", "--prefix", CONDA_FIREFOX, ...channel, ...packages]);
}

export function installDebianPostgres(): boolean {
  if (!isRootOnDebian()) return false;
  // Left to itself, the package also creates a cluster and leaves it running.
  const noCluster = "/etc/postgresql-common/createcluster.d/reins-test.conf";
  mkdirSync(path.dirname(noCluster), { recursive: true });
  writeFileSync(noCluster, "create_main_cluster = false\n");
  try {
    return aptInstall("postgresql");
  } finally {
    rmSync(noCluster);
  }
}

export function installDebianPgBouncer(): boolean {
  if (!isRootOnDebian()) return false;
  // Left to itself, the package also starts a service, now and at every boot.
  const policy = "/usr/sbin/policy-rc.d";
  const hadPolicy = existsSync(policy);
  if (!hadPolicy) writeFileSync(policy, "#!/bin/sh\nexit 101\n", { mode: 0o755 });
  try {
    if (!aptInstall("pgbouncer")) return false;
    runQuietly("update-rc.d", ["pgbouncer", "disable"]);
    return true;
  } finally {
    if (!hadPolicy) rmSync(policy);
  }
}

function isRootOnDebian(): boolean {
  return process.getuid?.() === 0 && existsSync("/etc/debian_version");
}

let hasUpdated = false;

function aptInstall(name: string): boolean {
  console.error(`Installing Debian's ${name} package…`);
  // One broken source fails the update, but need not fail the install.
  hasUpdated ||= runQuietly("apt-get", ["update"]);
  return runQuietly("apt-get", ["install", "--yes", "--no-install-recommends", name]);
}

export function runQuietly(command: string, args: string[]): boolean {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: TIMEOUT_MINUTES * 60_000,
  });
  if (status === 0) return true;
  const lines = (error?.message ?? `${stdout}${stderr}`).trim().split("\n");
  const lastWords = lines.filter((line) => !/^\s+at /.test(line)).slice(-4);
  console.error([`${path.basename(command)} ${args[0]} failed:`, ...new Set(lastWords)].join("\n  "));
  return false;
}
