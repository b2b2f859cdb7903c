import { launchChromium, startPostgres } from "@reins/testkit";
import { downloadChromium, installDebianChromium, installDebianPostgres } from "./installers.ts";

export type Release = () => Promise<void>;

/** A program that one vitest project can't run without. */
interface Requirement {
  project: string;
  /** The variable with which a user names the program. */
  setting: string;
  fix: string;
  meet(): Promise<Release>;
}

const postgresInstallCommand =
  process.platform === "darwin" ? "brew install postgresql" : "sudo apt-get install postgresql";

export const requirements: Requirement[] = [
  {
    project: "api-postgres",
    setting: "REINS_TEST_DATABASE_URL",
    fix: `To run them: ${postgresInstallCommand} (or start Docker, or set REINS_TEST_DATABASE_URL)`,
    async meet() {
      const installers = process.env.REINS_TEST_DATABASE_URL ? [] : [installDebianPostgres];
      const postgres = await installUntilItWorks(startPostgres, installers);
      process.env.REINS_TEST_DATABASE_URL = postgres.url;
      return () => postgres.stop();
    },
  },
  {
    project: "browser",
    setting: "REINS_TEST_CHROMIUM",
    fix: "To run them: node scripts/pnpm.js -C packages/testkit exec playwright-core install --with-deps chromium (or set REINS_TEST_CHROMIUM)",
    async meet() {
      const installers = process.env.REINS_TEST_CHROMIUM ? [] : [installDebianChromium, downloadChromium];
      // Only a launch shows that the system has the libraries it needs.
      const browser = await installUntilItWorks(launchChromium, installers);
      await browser.close();
      return () => Promise.resolve();
    },
  },
];

async function installUntilItWorks<T>(start: () => Promise<T>, installers: (() => boolean)[]): Promise<T> {
  try {
    return await start();
  } catch (error) {
    const succeeded = installers.findIndex((install) => install());
    if (succeeded === -1) throw error;
    return installUntilItWorks(start, installers.slice(succeeded + 1));
  }
}
