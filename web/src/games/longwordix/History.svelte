<!-- @component Every turn so far, the latest first. -->
<script lang="ts">
  import { t } from "../../lib/messages.svelte";
  import type { LongwordixView } from "../../protocol";
  import TurnLine from "./TurnLine.svelte";

  let { game, names, lang }: { game: LongwordixView; names: string[]; lang: string } = $props();
  const numbers = $derived([...game.history.keys()].reverse());
</script>

{#if numbers.length > 0}
  <ol reversed>
    {#each numbers as number (number)}
      <li><TurnLine {game} {number} {names} {lang} /></li>
    {/each}
  </ol>
{/if}
<p class="hint">{t(numbers.length > 0 ? "longwordix.history.tap" : "longwordix.history.none")}</p>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
