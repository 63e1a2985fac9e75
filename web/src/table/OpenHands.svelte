<!-- @component The other players' hands, where the table shows them. -->
<script lang="ts">
  import Card from "../art/Card.svelte";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";

  let { table }: { table: Table } = $props();
  const others = $derived(
    [...(table.view.hands ?? []).entries()].filter(
      ([seat, hand]) => seat !== table.view.game?.seat && hand.length > 0,
    ),
  );
</script>

{#if others.length > 0}
  <section class="row" aria-label={t("settings.open_hands")}>
    {#each others as [seat, hand] (seat)}
      <div>
        <h2 class="label">{table.nameOf(seat)}</h2>
        <div class="row hand">
          {#each hand as card (card.id)}<Card {card} />{/each}
        </div>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    --card: 2.5rem;
    justify-content: center;
    gap: var(--space-2) var(--space-6);
    margin-top: var(--space-3);
  }
  .hand {
    gap: var(--space-1);
  }
</style>
