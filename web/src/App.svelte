<script lang="ts">
  import type { Component } from "svelte";
  import Home from "./home/Home.svelte";
  import Notices from "./kit/Notices.svelte";
  import Unreachable from "./kit/Unreachable.svelte";
  import { route } from "./lib/route.svelte";
  import { site } from "./net/site.svelte";

  /** By the first part of the route. A page is made afresh whenever the route changes. */
  const PAGES = new Map<string, () => Promise<{ default: Component }>>([
    ["join", () => import("./home/Join.svelte")],
    ["lead", () => import("./leading/LeadPage.svelte")],
    ["privacy", () => import("./leading/Privacy.svelte")],
    ["pupil", () => import("./leading/PupilPage.svelte")],
    ["table", () => import("./table/TablePage.svelte")],
    ["toolbox", () => import("./toolbox/Toolbox.svelte")],
  ]);

  const greeted = site.load();

  async function open([name = ""]: string[]) {
    const [page] = await Promise.all([PAGES.get(name)?.(), greeted]);
    return page?.default ?? Home;
  }
</script>

{#key route()}
  {#await open(route()) then Page}
    <Page />
  {:catch}
    <main class="page"><Unreachable /></main>
  {/await}
{/key}
<Notices />
