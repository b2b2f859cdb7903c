// Loaded into a server with --import. While the file that DISK_IS_FULL names exists, writes to files fail.
import fs from "node:fs";

function refuseIfFull(descriptor) {
  if (!fs.existsSync(process.env.DISK_IS_FULL) || !fs.fstatSync(descriptor).isFile()) return;
  throw Object.assign(new Error("ENOSPC: no space left on device, write"), {
    code: "ENOSPC",
    syscall: "write",
  });
}

const { writeSync } = fs;
fs.writeSync = (descriptor, ...rest) => {
  refuseIfFull(descriptor);
  return writeSync(descriptor, ...rest);
};

const sample = await fs.promises.open(new URL(import.meta.url));
const fileHandle = Object.getPrototypeOf(sample);
await sample.close();
const { appendFile } = fileHandle;
fileHandle.appendFile = async function (...data) {
  refuseIfFull(this.fd);
  return appendFile.apply(this, data);
};
