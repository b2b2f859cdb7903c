import "../elements.ts";
import { define } from "../base/define.ts";
import { ConsoleApp } from "./app/app.ts";
import { applyTheme } from "./app/theme.ts";
import { ConsoleShell } from "./shell/shell.ts";

applyTheme();
define("console-shell", ConsoleShell);
define("console-app", ConsoleApp);
