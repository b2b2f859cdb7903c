import "../elements.ts";
import { define } from "../base/define.ts";
import { ConsoleApp } from "./app/app.ts";
import { ConsoleEffectiveConfig } from "./effective-config/effective-config.ts";
import { ConsoleShell } from "./shell/shell.ts";

define("console-effective-config", ConsoleEffectiveConfig);
define("console-shell", ConsoleShell);
define("console-app", ConsoleApp);
