import { findPgBouncer, launchChromium, launchFirefox, startPostgres } from "@reins/testkit";
import { providePython } from "../python/environment.ts";
import { provideClaudeCode } from "./claude-code.ts";
import {
  downloadChromium,
  installCondaFirefox,
  installDebianChromium,
  installDebianFirefox,
  installDebianPgBouncer,
  installDebianPostgres,
} from "./installers.ts";
import { PYTHON_PROJECT } from "./pytest.ts";

export type Release = () => Promise<void>;

/** A program that one project of tests can't run without. */
interface Requirement {
  project: string;
  /** The variable with which a user names the program. */
  setting: string;
  fix: string;
  meet(): Promise<Release>;
}

const installCommand = process.platform === "darwin" ? "brew install" : "sudo apt-get install";

export const requirements: Requirement[] = [
  {
    project: "api-postgres",
    setting: "REINS_TEST_DATABASE_URL",
    fix: `To run them: ${installCommand} postgresql (or start Docker, or set REINS_TEST_DATABASE_URL)`,
    meet: providePostgres,
  },
  {
    project: "api-pgbouncer",
    setting: "REINS_TEST_PGBOUNCER",
    fix: `To run them: ${installCommand} postgresql pgbouncer (or set REINS_TEST_PGBOUNCER)`,
    async meet() {
      await installUntilItWorks(
        findPgBouncer,
        process.env.REINS_TEST_PGBOUNCER ? [] : [installDebianPgBouncer],
      );
      return providePostgres();
    },
  },
  {
    project: "browser",
    setting: "REINS_TEST_CHROMIUM",
    fix: "To run them: node scripts/pnpm.js -C packages/testkit exec playwright-core install --with-deps chromium (or set REINS_TEST_CHROMIUM)",
    meet: () =>
      provideBrowser(
        launchChromium,
        process.env.REINS_TEST_CHROMIUM ? [] : [installDebianChromium, downloadChromium],
      ),
  },
  {
    project: "firefox",
    setting: "REINS_TEST_FIREFOX",
    fix: `To run them: ${installCommand} ${process.platform === "darwin" ? "firefox" : "firefox-esr"} (or set REINS_TEST_FIREFOX)`,
    meet: () =>
      provideBrowser(
        launchFirefox,
        process.env.REINS_TEST_FIREFOX ? [] : [installDebianFirefox, installCondaFirefox],
      ),
  },
  {
    project: "claude-code",
    setting: "REINS_TEST_CLAUDE",
    fix: "To run them: set REINS_TEST_CLAUDE to the path of a claude program",
    meet() {
      process.env.REINS_TEST_CLAUDE ||= provideClaudeCode();
      return Promise.resolve(() => Promise.resolve());
    },
  },
  {
    project: PYTHON_PROJECT,
    setting: "REINS_TEST_PYTHON",
    fix: `To run them: ${installCommand} ${process.platform === "darwin" ? "python" : "python3-venv"} (or set REINS_TEST_PYTHON)`,
    async meet() {
      await providePython();
      return () => Promise.resolve();
    },
  },
];

/** Only a launch shows that the system has the libraries which a browser needs. */
async function provideBrowser(
  launch: typeof launchChromium,
  installers: (() => boolean)[],
): Promise<Release> {
  const browser = await installUntilItWorks(launch, installers);
  await browser.close();
  return () => Promise.resolve();
}

/** A second call finds the first one's server. */
async function providePostgres(): Promise<Release> {
  const installers = process.env.REINS_TEST_DATABASE_URL ? [] : [installDebianPostgres];
  const postgres = await installUntilItWorks(startPostgres, installers);
  process.env.REINS_TEST_DATABASE_URL = postgres.url;
  return () => postgres.stop();
}

async function installUntilItWorks<T>(start: () => Promise<T>, installers: (() => boolean)[]): Promise<T> {
  try {
    return await start();
  } catch (error) {
    const succeeded = installers.findIndex((install) => install());
    if (succeeded === -1) throw error;
    return installUntilItWorks(start, installers.slice(succeeded + 1));
  }
}
