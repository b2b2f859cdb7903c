// The short form's tests in Firefox, as one file. Several would each launch it in a worker of their own, which
// takes longer than the tests do. The subject of restore.test.ts, and of the other examples, is the server's side.
import.meta.glob(["./host-pages/*.test.ts", "!./host-pages/restore.test.ts", "./examples/hosts.test.ts"], {
  eager: true,
});
