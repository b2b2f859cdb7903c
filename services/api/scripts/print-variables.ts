// Writes the server's table of variables into the command, which mustn't load the server, and into the manual.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "oxfmt";
import style from "../../../.oxfmtrc.json" with { type: "json" };
import { VARIABLES, type Variable } from "../src/variables.ts";

const inRoot = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const FLAGS_FILE = inRoot("packages/cli/src/options/server-variables.generated.ts");
const MANUAL_PAGE = inRoot("docs/reference/operating.md");

const SOURCE_NOTE = "Generated from the server's variables.ts by `npm run generate`.";
const TABLE_COMMENT = `<!-- ${SOURCE_NOTE} -->\n\n`;

const variables = Object.entries<Variable>(VARIABLES);

function describeDefault(variable: Variable): string | undefined {
  return variable.default === undefined ? variable.whenUnset : `\`${variable.default}\``;
}

function helpText(variable: Variable): string {
  const unset = describeDefault(variable);
  return [variable.meaning, variable.isPathList && "Repeat it for several.", unset && `(default: ${unset})`]
    .filter(Boolean)
    .join(" ")
    .replace(/\[(.*?)\]\(.*?\)/g, "$1")
    .replace(/`(\W)`/g, '"$1"')
    .replaceAll("`", "");
}

function flagsModule(): string {
  const entries = variables.map(([name, variable]) => {
    const flag = `--${name.replace("REINS_", "").replaceAll("_", "-").toLowerCase()} <${variable.valueName}>`;
    const { isSecret, isPathList = false } = variable;
    return [name, { flag, help: helpText(variable), isSecret, isPathList }];
  });
  const table = JSON.stringify(Object.fromEntries(entries), null, 2);
  return `// ${SOURCE_NOTE}\nexport const SERVER_VARIABLES = ${table};\n`;
}

async function manualPage(): Promise<string> {
  const [before, after] = readFileSync(MANUAL_PAGE, "utf8").split(TABLE_COMMENT);
  if (after === undefined) throw new Error(`${MANUAL_PAGE} needs this above its table: ${TABLE_COMMENT}`);
  const rows = variables.map(
    ([name, variable]) => `| \`${name}\` | ${describeDefault(variable) ?? "none"} | ${variable.meaning} |\n`,
  );
  const table = `| Variable | Default | Meaning |\n| - | - | - |\n${rows.join("")}`;
  const page = before + TABLE_COMMENT + table + after.replace(/^(\|.*\n)+/, "");
  return (await format(MANUAL_PAGE, page, style)).code;
}

writeFileSync(FLAGS_FILE, flagsModule());
writeFileSync(MANUAL_PAGE, await manualPage());
