<!-- @component The piles, as large as their room allows. With `pick`, they can be chosen. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { cardName } from "../../art/cards";
  import Icon from "../../art/Icon.svelte";
  import Pile from "../../art/Pile.svelte";
  import { t } from "../../lib/messages.svelte";
  import { lay } from "../../lib/motion";
  import type { LongwordixView, PileView } from "../../protocol";
  import { draggable } from "./drag.svelte";
  import { signed } from "./points";

  interface Props {
    game: LongwordixView;
    /** The pile that the word would go on. One past the last is a new one. */
    chosen?: number;
    /** The piles that would take it too. */
    possible?: number[];
    hinted?: number | null;
    /** A tap, or a drag to a place in the word. */
    pick?: (pile: number, at?: number) => void;
  }

  let { game, chosen, possible = [], hinted, pick }: Props = $props();
  const fresh = $derived(game.piles.length);
  const firecracker = $derived(pick && game.hand.find((card) => card.look === "firecracker"));

  // Measured: a container query would restyle every card at each pass of the board's layout.
  let width = $state(0);
  let height = $state(0);

  /** Where the last word came from: this device's own word, or its player. */
  function mover() {
    const seat = game.history.at(-1)?.seat;
    return document.querySelector(
      seat === game.seat ? '[data-row="word"]' : `[data-seat="${seat}"]`,
    );
  }

  function nameOf(number: number): string {
    const pile = game.piles[number];
    const name = pile
      ? t("longwordix.pile", { pile: number + 1, card: cardName(pile.top.card, pile.top.letter) })
      : t("longwordix.new_pile", { points: game.penalty });
    return number === hinted ? t("longwordix.hinted", { pile: name }) : name;
  }
</script>

{#snippet stack({ top, size }: PileView, number: number)}
  <Pile count={size}>
    {#key top.card.id}
      <span class="top" in:lay|global={{ from: mover() }}>
        <Card {...top} chosen={number === chosen} lit={number === hinted} decorative />
      </span>
    {/key}
  </Pile>
{/snippet}

{#snippet tag(number: number)}
  <span
    class={["tag", { hinted: number === hinted, possible: possible.includes(number) }]}
    aria-hidden="true"
  >
    {#if number === hinted}<Icon name="hint" />{/if}
    {number + 1}
  </span>
{/snippet}

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <ol
    style:--count={fresh + (firecracker ? 1 : 0)}
    style:--width="{width}px"
    style:--height="{height}px"
  >
    {#each game.piles as pile, number (number)}
      <li data-pile={number}>
        {#if pick}
          <button
            type="button"
            class="bare"
            aria-pressed={number === chosen}
            data-card={pile.top.card.id}
            onclick={() => pick(number)}
            {@attach draggable(() => ({
              ...pile.top,
              drop: (landing) => landing?.row === "word" && pick(number, landing.at),
            }))}
          >
            <span class="visually-hidden">{nameOf(number)}</span>
            {@render stack(pile, number)}
          </button>
        {:else}
          <span class="top" role="img" aria-label={nameOf(number)}>
            {@render stack(pile, number)}
          </span>
        {/if}
        {@render tag(number)}
      </li>
    {/each}
    {#if firecracker}
      <li>
        <button
          type="button"
          class="bare new"
          aria-pressed={chosen === fresh}
          onclick={() => pick?.(fresh)}
        >
          <span class="small">
            <Card card={firecracker} chosen={chosen === fresh} lit={hinted === fresh} decorative />
          </span>
          <span aria-hidden="true">{signed(-game.penalty)}</span><span class="visually-hidden">
            {nameOf(fresh)}
          </span>
        </button>
        {@render tag(fresh)}
      </li>
    {/if}
  </ol>
</div>

<style>
  .room {
    position: absolute;
    inset: 0;
  }
  ol {
    --card: min(
      var(--width) * min(0.84 / var(--count), 0.33),
      (var(--height) - 14px) / 1.55,
      max(10rem, 9vw)
    );
    display: flex;
    align-items: center;
    justify-content: center;
    gap: min(var(--card) * 0.36, var(--width) * 0.16 / (var(--count) - 1));
    height: 100%;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--card);
  }
  .top {
    display: flex;
  }
  /* A pile's size never matters, and would be taken for its number. */
  li :global(.count) {
    display: none;
  }
  .tag {
    z-index: 1;
    display: flex;
    margin-top: -0.45em;
    border: 2px solid var(--felt-edge);
    background: var(--surface);
    pointer-events: none;
    align-items: center;
    gap: 0.15em;
    padding-inline: 0.45em;
    border-radius: 1em;
    color: var(--ink-soft);
    font: 600 clamp(13px, var(--card) * 0.15, 20px) / 1.15 var(--font-display);
  }
  .possible {
    border-color: var(--surface);
    background: var(--brand);
    color: var(--on-brand);
  }
  .hinted {
    border-color: var(--plum);
    background: var(--yellow);
    color: var(--plum);
  }
  .new {
    --small: calc(var(--card) * 0.5);
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: 2px dashed var(--edge);
    font: 600 calc(var(--card) * 0.28) / 1.3 var(--font-display);
  }
  .new[aria-pressed="true"] {
    border: 3px solid var(--brand);
    background: var(--brand-soft);
  }
  .small {
    --card: var(--small);
    display: flex;
  }
</style>
