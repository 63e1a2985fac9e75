import { listOf, say, t } from "../lib/messages.svelte";
import { toast } from "../lib/notices.svelte";
import { ask, randomId, reasonOf, request } from "../net/api";
import type {
  Command,
  Done,
  Glance,
  GroupCommand,
  GroupLink,
  GroupView,
  Overview,
  Refused,
} from "../protocol";
import { Followed } from "./follow.svelte";
import { keepLink, links } from "./links";

const NAMES_IN_A_TITLE = 3;

export function titleOf({ name, pupils }: GroupView): string {
  if (name) return name;
  const few = pupils.length > 0 && pupils.length <= NAMES_IN_A_TITLE;
  return few ? listOf(pupils.map((each) => each.name)) : t("lead.pupils", { count: pupils.length });
}

export const complain = (error: unknown) => toast(say(reasonOf(error)), "bad");

export const viewOf = ({ id, token }: GroupLink) => ask<GroupView>(`groups/${id}`, { token });

/** The groups whose links this browser keeps, as far as the server still knows them. */
export async function knownGroups(): Promise<{ id: string; view: GroupView }[]> {
  const asked = links().map(async (link) => ({ id: link.id, view: await viewOf(link) }));
  return (await Promise.allSettled(asked)).flatMap((each) =>
    each.status === "fulfilled" ? [each.value] : [],
  );
}

/** A group, as its leader has it. */
export class Group {
  link: GroupLink;
  view: GroupView;
  busy = $state(false);
  #overview?: Followed<Overview>;

  constructor(link: GroupLink, view: GroupView) {
    this.link = $state.raw(link);
    this.view = $state.raw(view);
  }

  get path(): string {
    return `groups/${this.link.id}`;
  }

  href(...parts: (string | number)[]): string {
    return ["#/lead", this.link.id, ...parts].join("/");
  }

  pupilsAt(table: number): GroupView["pupils"] {
    return this.view.pupils.filter((pupil) => pupil.table === table);
  }

  /** Its tables, live. Call it while a component is being made. */
  follow(): Followed<Overview> {
    const overview = new Followed<Overview>(`${this.path}/overview`, () => this.link.token);
    $effect(() => {
      const behind = (overview.shown?.version ?? 0) > this.view.version;
      if (behind) viewOf(this.link).then((view) => this.#see(view), complain);
    });
    return (this.#overview = overview);
  }

  #see(view: GroupView): void {
    if (view.version >= this.view.version) this.view = view;
  }

  /** Shows a refusal as a toast. Resolves with whether it was done. */
  async do(body: GroupCommand): Promise<boolean> {
    this.busy = true;
    try {
      this.#see(await ask<GroupView>(this.path, { body, token: this.link.token }));
      this.#overview?.refresh();
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      this.busy = false;
    }
  }

  /** The leader is the host of every table. */
  async at({ code }: Glance, command: Command): Promise<void> {
    const asking = { body: { type: "Do", id: randomId(12), command }, token: this.link.token };
    const answer = await ask<Done | Refused>(`tables/${code}/send`, asking).catch(complain);
    if (answer?.type === "Refused") toast(say(answer.message), "bad");
  }

  async replaceLink(): Promise<void> {
    const link = { id: this.link.id, token: randomId(24) };
    const asking = { body: { token: link.token }, token: this.link.token };
    // If only the answer was lost, the new link works already.
    await request(`${this.path}/link`, asking).catch((error) =>
      viewOf(link).catch(() => Promise.reject(error)),
    );
    keepLink((this.link = link));
  }
}
