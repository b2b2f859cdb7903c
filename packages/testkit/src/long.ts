/** Set by `npm run test:long`. */
export const isLong = process.env.REINS_TEST_LONG === "1";

/** The smallest size that shows a fault, and the size for the long form. */
export function sized<Size>(short: Size, long: Size): Size {
  return isLong ? long : short;
}
