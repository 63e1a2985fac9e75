<!-- @component Any moment of a game, to look at only. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { ComposixView } from "../../protocol";
  import Felt from "./Felt.svelte";
  import Holdings from "./Holdings.svelte";

  interface Props {
    game: ComposixView;
    names: string[];
    /** The table's language. With it, sentences can be read aloud. */
    lang?: string;
  }

  let { game, names, lang }: Props = $props();
</script>

<div class="stack">
  <Felt {game} {names} {lang} />
  <ul class="row" aria-label={t("players.title")}>
    {#each game.players.keys() as seat (seat)}
      <li aria-current={seat === game.to_move ? "true" : undefined}>
        {#if seat === game.to_move && game.card}<Card card={game.card} />{/if}
        <div>
          <bdi class="label">{names[seat]}</bdi>
          <Holdings {game} {seat} />
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }
  ul {
    --card: clamp(2.5rem, 8vmin, 4.5rem);
    justify-content: center;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }
  li[aria-current] {
    border: 2px solid var(--accent-edge);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
</style>
