import { html, nothing } from "lit";
import { same } from "../../../editing/tree.ts";
import { menuRow, textRow } from "../../../fields/dialog-rows.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import { notice } from "../../../ui/notice.ts";
import { ProjectChecklist } from "../../../ui/project-checklist/project-checklist.ts";
import type { OpenProposal } from "../page/open-proposal.ts";
import type { Proposal } from "../page/resources.ts";
import { SetTrialDocument } from "./generated/dialogs.ts";
import { GuardRows } from "./guard-rows.ts";
import { messages } from "./messages.ts";
import { percentBox, readPercent } from "./typed-percent.ts";

const USUAL_PERCENT = 10;

/** What the form sets, and would overwrite. */
function termsOf({ status, trial }: Proposal): unknown {
  return [status, trial?.since, trial?.guards];
}

/** Starts a trial, or changes the one under way. It opens on the settings of the last one. */
export function trialForm(open: OpenProposal): DialogForm {
  const { view } = open;
  const text = view.text(messages);
  const { trial, status, projectKey } = open.data;
  const opened = termsOf(open.data);
  const running = status === "ON_TRIAL" ? trial : null;
  const guards = new GuardRows(view, trial ? [...trial.guards, ...trial.pausedGuards] : undefined);
  const checklist = new ProjectChecklist(view, trial?.projects ?? []);
  let reach = trial?.projects && !projectKey ? "some" : "all";
  let typed = percentBox(view, trial?.percent ?? USUAL_PERCENT);
  let isSent = false;

  return (failure) => {
    const percent = readPercent(view, typed);
    const projects = reach === "all" ? null : checklist.keys;
    const hasOtherProjects = !projectKey && !same(projects?.toSorted(), running?.projects?.toSorted());
    const startsAfresh = running && (percent !== running.percent || hasOtherProjects);
    // Saving would start it again, though a guard may just have stopped it.
    const hasEnded = !!running && open.data.status !== "ON_TRIAL";
    const isAnothers = (!isSent || !!failure) && !same(termsOf(open.data), opened);
    const obstacle = open.hasUnseenEdit
      ? "editedMeanwhile"
      : hasEnded
        ? "tryEnded"
        : isAnothers && (running ? "tryChanged" : "tryStarted");
    const save = (): Promise<void> => {
      isSent = true;
      const terms = { percent, projects, guards: percent === 100 ? [] : guards.values };
      // The obstacles cover all that the page has heard of. The server refuses for what is still on its way.
      return open.write(SetTrialDocument, { ...terms, expectedRevision: open.data.revision }, "trial");
    };
    const projectRows = [
      menuRow(view, {
        id: "projects",
        label: text("tryProjects"),
        hint: projects?.join(", "),
        options: [
          ["all", text("tryAllProjects")],
          ["some", text("trySomeProjects")],
        ],
        errorOnceTried: projects?.length === 0 ? text("tryTickOne") : undefined,
        value: reach,
        onChange: (value) => (reach = value),
      }),
      projects ? checklist.render(text("trySomeProjects")) : nothing,
    ];
    return {
      title: text(running ? "tryChangeTitle" : "tryTitle"),
      hint: text("tryHint"),
      fields: html`${textRow(view, {
        id: "percent",
        label: text("tryPercent"),
        hint: text("tryPercentHint"),
        inputMode: "decimal",
        errorOnceTried: percent >= 0.01 && percent <= 100 ? undefined : text("tryBadPercent"),
        value: typed,
        onChange: (value) => (typed = value),
      })}
      ${projectKey ? nothing : projectRows}
      ${percent === 100 ? notice("warning", text("tryEveryone")) : guards.render()}`,
      summary: obstacle || startsAfresh ? notice("warning", text(obstacle || "tryAfresh")) : nothing,
      submit: { label: text(running ? "tryChangeSubmit" : "trySubmit"), run: obstacle ? undefined : save },
    };
  };
}
