<!-- @component The turned card, what is happening to it, and the clock if one is running. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import Icon from "../../art/Icon.svelte";
  import { deal } from "../../lib/motion";
  import type { Table } from "../../net/table.svelte";
  import type { ComposixView } from "../../protocol";
  import Clock from "./Clock.svelte";
  import { statusOf, whyAgain } from "./status";

  interface Props {
    table: Table;
    game: ComposixView;
    /** The seat that acts on this device. */
    seat?: number;
    /** The element where the turned card lies. */
    holder?: HTMLElement;
  }

  let { table, game, seat, holder = $bindable() }: Props = $props();
  const [title, more] = $derived(statusOf(table, game, seat));
  const again = $derived(game.phase === "thinking" ? whyAgain(table.view.news) : "");
  const pile = () => document.querySelector(`[data-seat="${game.to_move}"]`);
</script>

<header>
  <div class="holder" bind:this={holder}>
    {#each game.card ? [game.card] : [] as card (card.id)}
      <span in:deal|global={{ from: pile() }}><Card {card} /></span>
    {/each}
  </div>
  <div class="text">
    <h2 tabindex="-1">{title}</h2>
    {#if again}<p class="again"><Icon name="undo" /> {again}</p>{/if}
    {#if !again || game.card?.look === "firecracker"}<p class="more">{more}</p>{/if}
  </div>
  {#if game.until !== null}
    {#key game.until}<Clock {table} until={game.until} urgent={game.phase === "countdown"} />{/key}
  {/if}
</header>

<style>
  header {
    --card: var(--turned);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
  .holder,
  .holder span {
    display: flex;
  }
  .holder {
    z-index: 2;
  }
  .text {
    display: grid;
    flex: 1 1 7rem;
    gap: 0.15rem;
    min-width: 0;
  }
  h2 {
    font-size: max(1.1875rem, var(--card) * 0.3);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  p {
    font-size: max(0.875rem, var(--card) * 0.19);
    line-height: 1.2;
  }
  .more {
    color: var(--ink-soft);
  }
  .again {
    color: var(--good);
    font-weight: 700;
  }
</style>
