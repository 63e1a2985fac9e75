<!-- @component On a shared device, what stands in for the hand until its player asks for it. -->
<script lang="ts">
  import CardBack from "../../art/CardBack.svelte";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import type { LongwordixView } from "../../protocol";

  let { table, game }: { table: Table; game: LongwordixView } = $props();
  const next = $derived(table.mySeats.find((seat) => seat === game.to_move));
  const held = $derived(game.players[next ?? table.mySeats[0] ?? 0]?.hand ?? 0);
</script>

<div class="covered">
  <div class="fan" style:--middle={(held - 1) / 2}>
    {#each { length: held }, index (index)}
      <span style:--index={index}><CardBack decorative /></span>
    {/each}
  </div>
  {#if !table.view.vote}{@render asking()}{/if}
</div>

{#snippet asking()}
  {#if next !== undefined}
    <p>{t("longwordix.cover.hand_over", { name: table.nameOf(next) })}</p>
  {/if}
  <div class="row">
    {#each next === undefined ? table.mySeats : [next] as seat (seat)}
      <Button
        kind={seat === next ? "primary" : "plain"}
        large={seat === next}
        icon="eye"
        onclick={() => table.look(seat)}
      >
        {t("longwordix.cover.show", { name: table.nameOf(seat) })}
      </Button>
    {/each}
  </div>
{/snippet}

<style>
  .covered {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    align-content: center;
    min-height: min(38dvh, 22rem);
    padding: var(--space-3) var(--space-2);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .fan {
    --card: min(17vw, 11dvh, 6rem);
    display: flex;
    padding-bottom: calc(var(--card) * 0.25);
  }
  span {
    margin-inline: calc(var(--card) * -0.26);
    rotate: calc((var(--index) - var(--middle)) * 6deg);
    transform-origin: 50% 190%;
  }
  .row {
    justify-content: center;
  }
</style>
