import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { emit } from "../../base/events.ts";
import type { ReinsError } from "../../client/request.ts";
import { unsavedMark } from "../../editing/left-drafts.ts";
import editorStyles from "../../fields/editor.css?inline";
import { proposedMark } from "../../proposing/proposed-mark.ts";
import { subjectOf, type ProfileAddress } from "../profile-editor/profile-address.ts";
import { ActionMenu, type Action } from "../../ui/action-menu.ts";
import { iconsNamed } from "../../ui/avatar.ts";
import { button } from "../../ui/button.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import { FormDialog, type DialogForm } from "../../ui/form-dialog.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { Pager } from "../../ui/pager.ts";
import { givenKeys, titledPanel } from "../../ui/panel-parts.ts";
import rowStyles from "../../ui/rows.css?inline";
import type * as Dialogs from "./dialogs/profile-dialogs.ts";
import { messages } from "./messages.ts";
import { profileRow } from "./profile-row.ts";
import { fullName, profileRows, type ProfilePage, type ProfileRow } from "./profile-rows.ts";
import type { ReinsProfiles } from "./profiles.ts";
import { unlistedDrafts } from "./unlisted-drafts.ts";

const withDialogs = onDemand(() => import("./dialogs/profile-dialogs.ts"));

export class ProfilesBody extends ElementBody<ReinsProfiles> {
  override readonly styles = [editorStyles, dialogStyles, rowStyles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #menu = new ActionMenu(this.view);
  readonly #dialog = new FormDialog(this.view, (failure) => this.#showFailure(failure));
  #filter: { project?: string; blueprint?: string } = {};
  /** Why a write failed whose dialog was closed meanwhile, and the rows that were listed then. */
  #failure?: { error: ReinsError; rows?: string };

  override render(): TemplateResult {
    const { view } = this;
    const text = this.#text;
    const filter = givenKeys(this.host, "project", "blueprint");
    if (JSON.stringify(filter) !== JSON.stringify(this.#filter)) {
      this.#filter = filter;
      this.#failure = undefined;
      this.#dialog.close();
      this.#pager.reset();
    }
    // A host whose key hasn't loaded yet must not end up editing the global profiles.
    const profiles =
      this.host.project === ""
        ? undefined
        : view.read(profileRows(filter, { ...this.#pager.request, locale: view.language }));
    const create = (): void =>
      this.#open(({ newProfileForm }) => newProfileForm(view, { ...filter, onCreated: this.#edit }));
    const controls = html`${this.#pager.searchBox(text("profilesSearch"), profiles?.data?.totalCount)}
    ${profiles?.data && !view.readonly ? button(text("profilesNew"), create) : nothing}`;
    const content = html`${this.#failureNotice(profiles?.data)}
    ${profiles ? loaded(view, profiles, (page) => this.#rows(page)) : missingAttribute(view, "project")}`;
    return html`${titledPanel(text("profilesTitle"), text("profilesHint"), controls, content)}
    ${this.#menu.render()} ${this.#dialog.render()}`;
  }

  /** It goes once the list has changed, as it may no longer hold then. */
  #failureNotice(page: ProfilePage | undefined): unknown {
    const failure = this.#failure;
    const rows = page?.nodes.map(({ id, revision }) => `${id} ${revision}`).join();
    if (failure && (failure.rows ??= rows) !== rows) this.#failure = undefined;
    if (!this.#failure) return nothing;
    const dismiss = button(this.#text("profilesDismiss"), () => this.#showFailure(undefined));
    return notice("error", this.view.explain(this.#failure.error), dismiss);
  }

  #rows(page: ProfilePage): TemplateResult {
    const { view } = this;
    const icons = view.read(iconsNamed(page.nodes.map(({ displayIcon }) => displayIcon))).data;
    const row = (profile: ProfileRow): TemplateResult => {
      const { project } = this.#filter;
      const address = { ...(project && { project }), blueprint: profile.blueprint.key, key: profile.key };
      const isInherited = !!project && !profile.project;
      const onMenu = (event: MouseEvent): void =>
        this.#menu.open(event, fullName(profile), this.#actions(profile, address, isInherited));
      return profileRow(view, profile, {
        project: address.project,
        icons,
        isInherited,
        mark: [proposedMark(view, subjectOf(address)), unsavedMark(view, subjectOf(address))],
        onOpen: () => this.#edit(address),
        onMenu: view.readonly ? undefined : onMenu,
      });
    };
    return html`${unlistedDrafts(view, this.#filter, page.nodes, this.#edit)}
      <ul>
        ${repeat(page.nodes, ({ id }) => id, row)}
      </ul>
      ${this.#pager.footer(page, this.#text("profilesEmpty"))}`;
  }

  /** In a project, acting on a global profile writes the project's own of the same key, which lies over it. */
  #actions(profile: ProfileRow, address: ProfileAddress, isInherited: boolean): Action[] {
    const { view } = this;
    const text = this.#text;
    const makeDefault = (): void =>
      this.#open(({ makeDefaultForm }) => makeDefaultForm(view, profile, address));
    const duplicate = (): void =>
      this.#open(({ duplicateForm }) => duplicateForm(view, profile, address, this.#edit));
    // A project's `default` follows whichever global profile is the default, and so can't stand for its namesake.
    const canBeDefault = isInherited ? profile.key !== "default" : !profile.isDefault;
    return [
      { label: text(isInherited ? "profilesAdapt" : "profilesEdit"), run: () => this.#edit(address) },
      { label: text("profilesDuplicate"), run: duplicate },
      canBeDefault && { label: text("profilesMakeDefault"), run: makeDefault },
      !isInherited && {
        label: text("profilesDelete"),
        run: () => this.#open(({ deleteForm }) => deleteForm(view, profile, address)),
        isDangerous: true,
      },
    ].filter((action) => !!action);
  }

  readonly #edit = (address: ProfileAddress): void => {
    if (!emit(this.host, "reins-open", subjectOf(address))) return;
    this.#open(
      ({ profileForm }) =>
        () =>
          profileForm(this.view, address, this.#dialog.modal),
    );
  };

  /** Opens the dialog at once, with a placeholder until the code of its form has been downloaded. */
  #open(makeForm: (dialogs: typeof Dialogs) => DialogForm): void {
    let form: DialogForm | undefined;
    this.#failure = undefined;
    this.#dialog.open((failure) =>
      withDialogs(
        this.view,
        (dialogs) => (form ??= makeForm(dialogs))(failure),
        (body) => ({ title: this.#text("profilesTitle"), body }),
      ),
    );
  }

  #showFailure(error: ReinsError | undefined): void {
    this.#failure = error && { error };
    this.view.update();
  }
}
