<!-- @component One past turn: who, and which word, discard or pass. -->
<script lang="ts">
  import AbcdCard from "../../art/AbcdCard.svelte";
  import Card from "../../art/Card.svelte";
  import { t } from "../../lib/messages.svelte";
  import { lay, win } from "../../lib/motion";
  import Word from "../../pieces/Word.svelte";
  import type { LongwordixView } from "../../protocol";

  interface Props {
    game: LongwordixView;
    /** Its place in the game's history. */
    number: number;
    names: string[];
    /** The table's language. Without it, words cannot be looked up. */
    lang?: string;
  }

  let { game, number, names, lang }: Props = $props();
  const turn = $derived(game.history[number]);
  const discarded = $derived.by(() => {
    if (!turn || turn.word) return [];
    const earlier = game.history
      .slice(0, number)
      .filter(({ seat, word }) => seat === turn.seat && !word)
      .reduce((count, { faces = "" }) => count + faces.length, 0);
    return game.players[turn.seat]?.discards.slice(earlier, earlier + (turn.faces?.length ?? 0));
  });
</script>

{#if turn}
  <div class="turn">
    <bdi>{names[turn.seat]}</bdi>
    <!-- It stays through a pass, so that the next turn never closes a definition. -->
    <span class={["word", { none: !turn.word }]}>
      {#if lang}<Word word={turn.word ?? ""} {lang} />{:else}<b>{turn.word}</b>{/if}
    </span>
    {#if !turn.word}<span>{t(turn.faces ? "longwordix.discards" : "longwordix.passes")}</span>{/if}
    <span class="cards">
      {#each discarded as card, index (card.id)}
        <span in:lay|global={{ index }}><Card {card} /></span>
      {/each}
      {#each { length: turn.abcd ?? 0 }, index (index)}
        <span in:win|global={{ index: index + 4 }}><AbcdCard /></span>
      {/each}
    </span>
  </div>
{/if}

<style>
  .turn,
  .cards {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: inherit;
    gap: 0 0.4em;
    min-width: 0;
  }
  .turn {
    --card: 1.35em;
    color: var(--ink-soft);
    line-height: 1.2;
  }
  bdi {
    max-width: 8em;
    overflow: hidden;
    font-family: var(--font-display);
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .word {
    display: contents;
    color: var(--ink);
  }
  .word > :global(:not(dialog)) {
    font-size: 1.25em;
    font-weight: 700;
  }
  .none > :global(:not(dialog)) {
    display: none;
  }
  .cards {
    gap: 2px;
  }
  .cards:not(:has(span)) {
    display: none;
  }
  .cards > span {
    display: flex;
  }
</style>
