<!-- @component Any moment of a game, to look at: for a replay or a projector. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { LongwordixView } from "../../protocol";
  import Felt from "./Felt.svelte";
  import Piles from "./Piles.svelte";
  import Tally from "./Tally.svelte";

  let { game, names, lang }: { game: LongwordixView; names: string[]; lang?: string } = $props();
</script>

<div class="position">
  <ul aria-label={t("players.title")}>
    {#each game.players as player, seat (seat)}
      <li aria-current={seat === game.to_move ? "true" : undefined}>
        <bdi>{names[seat]}</bdi>
        <Tally {player} />
      </li>
    {/each}
  </ul>
  <Felt {game} {names} {lang}><Piles {game} /></Felt>
  {#if game.seat !== null && game.hand.length > 0}
    <div
      class="hand"
      role="group"
      aria-label={t("longwordix.hand_of", { name: names[game.seat] ?? "" })}
    >
      {#each game.hand as card (card.id)}<Card {card} />{/each}
    </div>
  {/if}
</div>

<style>
  .position {
    --piles-height: clamp(6rem, 20dvh, 16rem);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    container-type: inline-size;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding: 0.1rem var(--space-3);
    border: 2px solid transparent;
    border-radius: var(--radius);
    font-family: var(--font-display);
    overflow-wrap: anywhere;
  }
  li[aria-current] {
    border-color: var(--accent-edge);
    background: var(--accent-soft);
    font-weight: 600;
  }
  .hand {
    --card: min(14cqw, 9dvh, 6rem);
    display: flex;
    justify-content: center;
    gap: calc(var(--card) * 0.1);
  }
</style>
