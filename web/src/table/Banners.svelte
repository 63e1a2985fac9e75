<!-- @component What stands between this device and the game: a vote, a pause, or having no seat. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";
  import Vote from "./Vote.svelte";

  let { table }: { table: Table } = $props();
  const { vote, paused, game, seats, me } = $derived(table.view);
  const lent = $derived(seats.findIndex((seat) => seat.member === me && seat.bot));
  const resume = () => table.run({ type: "Pause", paused: false });
  const takeSeatBack = () => table.run({ type: "HandToPerson", seat: lent, member: me });
</script>

{#snippet banner(text: string, action?: string, onclick?: () => void)}
  <div class="banner">
    <Notice>
      <div class="row">
        <p>{text}</p>
        {#if action && table.isHost}<Button kind="primary" {onclick}>{action}</Button>{/if}
      </div>
    </Notice>
  </div>
{/snippet}

{#if paused}{@render banner(t("news.paused"), t("menu.resume"), resume)}{/if}
{#if lent >= 0}
  {const name = $derived(table.nameOf(lent))}
  {@render banner(t("news.bot_stands_in", { name }), t("table.seat_back"), takeSeatBack)}
{:else if table.mySeats.length === 0 && !table.isHost}
  {@render banner(t(game ? "table.watching" : "table.waiting"))}
{/if}
{#if vote}
  {#key vote.id}<div class="banner"><Vote {table} {vote} /></div>{/key}
{/if}

<style>
  .banner {
    width: min(100%, 40rem);
    margin: 0 auto var(--space-2);
  }
  p {
    flex: 1 1 8rem;
  }
</style>
