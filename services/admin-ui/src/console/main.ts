import "../elements.ts";
import { define } from "../base/define.ts";
import { ConsoleApp } from "./app/app.ts";
import { SignInPage } from "./app/sign-in-page.ts";
import { applyTheme } from "./app/theme.ts";
import { ConsoleShell } from "./shell/shell.ts";

applyTheme();
define("console-shell", ConsoleShell);
define("console-sign-in", SignInPage);
define("console-app", ConsoleApp);
