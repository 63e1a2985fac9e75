<!-- @component The leader at one table: its board, with the table's card beside it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/messages.svelte";
  import { route } from "../lib/route.svelte";
  import { Table } from "../net/table.svelte";
  import Reconnecting from "../table/Reconnecting.svelte";
  import Room from "../table/Room.svelte";
  import Closed from "./Closed.svelte";
  import { titleOf, type Group } from "./group.svelte";
  import TableCard from "./TableCard.svelte";

  let { group }: { group: Group } = $props();
  const number = Number(route()[3]);
  const overview = untrack(() => group.follow());
  const glance = $derived(overview.shown?.tables.find((each) => each.number === number));
  const code = $derived(glance?.code);
  let table = $state.raw<Table>();

  $effect(() => {
    if (!code) return;
    const opened = (table = new Table({ code, token: group.link.token }));
    return () => opened.close();
  });
</script>

{#if overview.gone}
  <Closed reason={overview.gone} />
{:else}
  <div class="both">
    <aside class="stack">
      <div class="row ways">
        <Button kind="quiet" icon="back" href={group.href()}>{titleOf(group.view)}</Button>
        <Button kind="quiet" icon="trophy" href={group.href("recaps")}>{t("recaps.title")}</Button>
      </div>
      {#if glance}<TableCard {group} table={glance} beside />{/if}
    </aside>
    <div class="frame">
      {#key table}
        {#if table?.ready}<Room {table} />{/if}
      {/key}
      {#if overview.lost || table?.status === "reconnecting"}<Reconnecting />{/if}
    </div>
  </div>
{/if}

<style>
  aside {
    gap: 0;
    padding: 0 var(--space-2) var(--space-2);
  }
  .ways {
    justify-content: space-between;
    gap: 0;
    min-height: 3rem;
    overflow-wrap: anywhere;
  }
  .ways > :global(.button) {
    padding-inline: var(--space-2);
  }
  @media (width >= 64rem) {
    .both {
      display: grid;
      grid-template-columns: 19.5rem minmax(0, 1fr);
      max-width: 100rem;
      margin-inline: auto;
    }
    .frame {
      width: 100%;
    }
  }
</style>
