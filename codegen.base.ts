export const scalars = {
  DateTime: "string",
  JSON: "unknown",
  JSONObject: "Record<string, unknown>",
  Revision: "number",
};

export const operationsConfig = {
  // Strings keep the graphql package out of a worker, the command and the browser.
  documentMode: "string",
  useTypeImports: true,
  strictScalars: true,
  scalars: { ID: "string", ...scalars },
};
