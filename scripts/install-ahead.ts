// Installs a program that the tests would otherwise wait for. CI does so while it checks the generated files.
import { requirements } from "./test/requirements.ts";

const release = await requirements.find(({ project }) => project === process.argv[2])?.meet();
await release?.();
