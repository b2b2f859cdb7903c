/** Settles as `work` does, or rejects with `describeDelay()` once the time is up. */
export async function withDeadline<T>(
  work: Promise<T>,
  seconds: number,
  describeDelay: () => string,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`After ${seconds} s, ${describeDelay()}`)), seconds * 1000);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}
