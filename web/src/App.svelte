<script lang="ts">
  import Notices from "./kit/Notices.svelte";
  import { route } from "./lib/route.svelte";
  import { ticketFor } from "./net/tickets";
  import { Table } from "./net/table.svelte";
  import { loadBoard } from "./lib/games";

  const ticket = ticketFor(route()[1] ?? "");
  const table = ticket && new Table(ticket);
  const type = $derived(table?.ready ? table.view.game?.type : undefined);
</script>

<main>
  <h1>Toutilix</h1>
  {#if table && type}
    {#await loadBoard(type) then Board}
      {#if table.view.game}<Board {table} game={table.view.game} />{/if}
    {/await}
  {/if}
</main>
<Notices />

<style>
  main {
    --board-height: calc(100dvh - 3.5rem);
    display: flex;
    flex-direction: column;
    max-width: 80rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding: 0 var(--space-2) var(--space-2);
  }
  h1 {
    height: 3rem;
  }
</style>
