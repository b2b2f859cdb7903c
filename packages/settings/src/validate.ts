export { prepareSchema, type PreparedSchema } from "./prepare/prepare-schema.ts";
export { validateValues } from "./validation/validate-values.ts";
export { checkWrite } from "./write/check-write.ts";
