<!-- @component One table's public side, for the whole room. It has no link to a leader's page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Notice from "../kit/Notice.svelte";
  import { loadPosition } from "../lib/games";
  import { listOf, say, t } from "../lib/messages.svelte";
  import { route } from "../lib/route.svelte";
  import type { Projected } from "../protocol";
  import Reconnecting from "../table/Reconnecting.svelte";
  import Closed from "./Closed.svelte";
  import { Followed } from "./follow.svelte";
  import type { Group } from "./group.svelte";

  let { group }: { group: Group } = $props();
  const number = Number(route()[3]);
  const table = untrack(
    () => new Followed<Projected>(`${group.path}/tables/${number}`, () => group.link.token),
  );
  const type = $derived(table.shown?.game?.type);
  const position = $derived(type && loadPosition(type));
  const title = $derived(t("lead.table", { number }));
</script>

<svelte:head><title>{title} · Toutilix</title></svelte:head>

{#if table.gone}
  <Closed reason={table.gone} />
{:else if table.shown}
  {const { game, names, paused, news } = $derived(table.shown)}
  <main class="frame">
    <header>
      <h1>{title}</h1>
      <p role="status">{news.slice(-2).map(say).join(" ")}</p>
    </header>
    {#if paused}<Notice>{t("news.paused")}</Notice>{/if}
    {#await position then Position}
      {#if Position && game}<Position {game} {names} />{:else}<p>{listOf(names)}</p>{/if}
    {/await}
    {#if table.lost}<Reconnecting />{/if}
  </main>
{/if}

<style>
  main {
    --room: calc(100dvh - 16rem);
    gap: var(--space-3);
    padding: var(--space-4);
    font-size: clamp(1rem, 2vw, 1.5rem);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-5);
  }
  h1 {
    color: var(--brand);
  }
  header p {
    flex: 1 1 16rem;
  }
  main :global(.position) {
    --piles-height: 45dvh;
  }
</style>
