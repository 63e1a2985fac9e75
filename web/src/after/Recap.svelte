<!-- @component Every word or sentence of the game, with the marks that were kept until its end. -->
<script lang="ts">
  import { listOf, t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";
  import Word from "../pieces/Word.svelte";
  import type { GameView } from "../protocol";

  let { table, game }: { table: Table; game: GameView } = $props();
  const { taken_back, settings } = $derived(table.view);
  const turns = $derived(
    game.history.map((turn) => ({
      ...turn,
      text: "sentence" in turn ? turn.sentence : turn.word,
    })),
  );
  const players = $derived(
    [...game.players.keys()]
      .map((seat) => ({ seat, said: turns.filter((turn) => turn.seat === seat && turn.text) }))
      .filter(({ said }) => said.length > 0),
  );
</script>

{#if players.length + taken_back.length > 0}
  <section class="panel stack">
    <h2>{t(`recap.${game.type}`)}</h2>
    {#each players as { seat, said } (seat)}
      <div>
        <h3><bdi>{table.nameOf(seat)}</bdi></h3>
        <ul class={["plain-list", game.type]}>
          {#each said as { text = "", doubted }, place (place)}
            <li>
              {#if game.type === "longwordix"}
                <Word word={text} lang={settings.lang} />
              {:else}
                <span lang={settings.lang}>{text}</span>
              {/if}
              {#if doubted}<span class="chip">{t("recap.doubted")}</span>{/if}
            </li>
          {/each}
        </ul>
      </div>
    {/each}
    {#if taken_back.length > 0}
      {const numbers = $derived(listOf(taken_back.map((turn) => String(turn + 1))))}
      <p class="hint">{t("recap.taken_back", { count: taken_back.length, turns: numbers })}</p>
    {/if}
  </section>
{/if}

<style>
  h3 {
    color: var(--brand);
  }
  ul {
    display: grid;
    gap: var(--space-1) var(--space-4);
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }
  .longwordix {
    display: flex;
    flex-wrap: wrap;
  }
  .chip {
    display: inline-block;
  }
</style>
