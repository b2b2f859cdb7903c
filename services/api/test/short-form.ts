import { isLong } from "@reins/testkit";

/** A look into the embedded database restarts its server, so the short form leaves slow cases to PostgreSQL. */
export const isThorough = isLong || process.env.REINS_TEST_DATABASE !== "embedded";
