import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { emit } from "../../base/events.ts";
import editorStyles from "../../fields/editor.css?inline";
import { SaveProfileDocument } from "../../profiles/generated/profile.ts";
import type { ProfileAddress } from "../../profiles/profile-target.ts";
import { ActionMenu, type Action } from "../../ui/action-menu.ts";
import { iconsNamed } from "../../ui/avatar.ts";
import { button } from "../../ui/button.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import { Dialog, type DialogContent } from "../../ui/dialog.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { Pager } from "../../ui/pager.ts";
import { givenKeys, titledPanel } from "../../ui/reading.ts";
import rowStyles from "../../ui/rows.css?inline";
import { messages } from "./messages.ts";
import type { Opened } from "./profile-dialogs.ts";
import { profileRow } from "./profile-row.ts";
import { fullName, profileRows, type ProfilePage, type ProfileRow } from "./profile-rows.ts";
import { ProfileWrite } from "./profile-write.ts";
import type { ReinsProfiles } from "./profiles.ts";

const withDialogs = onDemand(() => import("./profile-dialogs.ts"));

export class ProfilesBody extends ElementBody<ReinsProfiles> {
  override readonly styles = [editorStyles, dialogStyles, rowStyles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #menu = new ActionMenu(this.view);
  readonly #write = new ProfileWrite(this.host, this.view);
  readonly #dialog = new Dialog(this.view, () => this.#show(undefined));
  #filter: { project?: string; blueprint?: string } = {};
  #opened?: Opened;

  override render(): TemplateResult {
    const { view } = this;
    const text = this.#text;
    const filter = givenKeys(this.host, "project", "blueprint");
    if (JSON.stringify(filter) !== JSON.stringify(this.#filter)) {
      this.#filter = filter;
      this.#opened = this.#write.failure = undefined;
      this.#pager.reset();
    }
    // A host whose key hasn't loaded yet must not end up editing the global profiles.
    const profiles =
      this.host.project === ""
        ? undefined
        : view.read(profileRows(filter, { ...this.#pager.request, locale: view.language }));
    const create = (): void => this.#show({ create: { blueprint: filter.blueprint } });
    const controls = html`${this.#pager.searchBox(text("profilesSearch"), profiles?.data?.totalCount)}
    ${profiles?.data && !view.readonly ? button(text("profilesNew"), create) : nothing}`;
    const failure = !this.#opened && this.#write.failure;
    const content = html`${failure ? notice("error", failure.message) : nothing}
    ${profiles ? loaded(view, profiles, (page) => this.#rows(page)) : missingAttribute(view, "project")}`;
    return html`${titledPanel(text("profilesTitle"), text("profilesHint"), controls, content)}
    ${this.#menu.render()} ${this.#dialog.render(this.#dialogContent())}`;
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
        icons,
        isInherited,
        onOpen: () => this.#edit(address),
        onMenu: view.readonly ? undefined : onMenu,
      });
    };
    return html`<ul>
        ${repeat(page.nodes, ({ id }) => id, row)}
      </ul>
      ${this.#pager.footer(page, this.#text("profilesEmpty"))}`;
  }

  /** In a project, acting on a global profile writes the project's own of the same key, which lies over it. */
  #actions(profile: ProfileRow, address: ProfileAddress, isInherited: boolean): Action[] {
    const text = this.#text;
    const input = { ...address, isDefault: true };
    const makeDefault = (): void =>
      void this.#write.run(address, ["isDefault"], (send) => send(SaveProfileDocument, { input }));
    // A project's `default` follows whichever global profile is the default, and so can't stand for its namesake.
    const canBeDefault = isInherited ? profile.key !== "default" : !profile.isDefault;
    return [
      { label: text(isInherited ? "profilesAdapt" : "profilesEdit"), run: () => this.#edit(address) },
      { label: text("profilesDuplicate"), run: () => this.#show({ create: { original: profile } }) },
      canBeDefault && { label: text("profilesMakeDefault"), run: makeDefault },
      !isInherited && {
        label: text("profilesDelete"),
        run: () => this.#show({ remove: profile }),
        isDangerous: true,
      },
    ].filter((action) => !!action);
  }

  #edit(address: ProfileAddress): void {
    const { key, ...owner } = address;
    const opens = emit(this.host, "reins-open", { kind: "profile", ...owner, profile: key });
    this.#show(opens ? { edit: address } : undefined);
  }

  #show(opened: Opened | undefined): void {
    this.#opened = opened;
    this.#write.failure = undefined;
    this.#dialog.stay();
  }

  #dialogContent(): DialogContent | undefined {
    const { view } = this;
    const opened = this.#opened;
    if (!opened) return;
    const asking = { view, dialog: this.#dialog, write: this.#write, project: this.#filter.project };
    return withDialogs(
      view,
      ({ profileDialog }) => profileDialog(asking, opened, (address) => this.#edit(address)),
      (body) => ({ title: this.#text("profilesTitle"), body }),
    );
  }
}
