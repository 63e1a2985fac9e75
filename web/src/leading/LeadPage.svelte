<!-- @component Every page under `#/lead`: the list of groups, or one page of one group. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { route } from "../lib/route.svelte";
  import { reasonOf } from "../net/api";
  import type { GroupLink } from "../protocol";
  import Closed from "./Closed.svelte";
  import { Group, viewOf } from "./group.svelte";
  import { isPupilsTab, keepLink, links, takeTabBack } from "./links";
  import Welcome from "./Welcome.svelte";

  const PAGES = new Map<string, () => Promise<{ default: Component<{ group: Group }> }>>([
    ["table", () => import("./AtTable.svelte")],
    ["projector", () => import("./Projector.svelte")],
    ["slips", () => import("./paper/Slips.svelte")],
    ["recaps", () => import("./paper/Recaps.svelte")],
    ["worksheet", () => import("./paper/Worksheet.svelte")],
  ]);

  const [, id, name = ""] = route();
  const given: string | undefined = history.state?.token;
  const link = id && given ? { id, token: given } : links().find((each) => each.id === id);

  async function open(link: GroupLink) {
    const load = PAGES.get(name) ?? (() => import("./Dashboard.svelte"));
    const [view, page] = await Promise.all([viewOf(link), load()]);
    keepLink(link);
    history.replaceState(null, "");
    if (given) takeTabBack();
    return { group: new Group(link, view), Page: page.default };
  }
</script>

{#if link}
  {#await open(link) then { group, Page }}
    <Page {group} />
  {:catch error}
    <Closed reason={reasonOf(error)} />
  {/await}
{:else if isPupilsTab() || id}
  <Closed reason={{ code: isPupilsTab() ? "lead.pupils_tab" : "lead.needs_link", params: {} }} />
{:else}
  <Welcome />
{/if}
