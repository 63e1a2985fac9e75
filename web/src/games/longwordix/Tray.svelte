<!-- @component The word being made, as cards, under a crown for the one that stays on top. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import Card from "../../art/Card.svelte";
  import { cardName } from "../../art/cards";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../lib/messages.svelte";
  import { lay, reorder } from "../../lib/motion";
  import type { Draft } from "./draft.svelte";
  import { draggable, itemsIn, shiftByKey } from "./drag.svelte";
  import type { Tile } from "./layout";

  /** More than any word has: whatever is typed beyond it is not drawn. */
  const MOST_DRAWN = 9;

  interface Props {
    draft: Draft;
    /** What it says while it is empty. */
    prompt: string;
    /** The pile that took the last word. */
    lastPile?: number | null;
    takeBack: (tile: Tile) => void;
    /** A line above the cards. */
    children: Snippet;
  }

  let { draft, prompt, lastPile, takeBack, children }: Props = $props();
  const id = $props.id();
  const tiles = $derived(draft.tiles.slice(0, MOST_DRAWN));
  /** Where a card comes from, and goes back to. Once it is played, that is its pile. */
  const home = ({ card }: Tile) =>
    card &&
    (document.querySelector(`[data-card="${card.id}"]`) ??
      document.querySelector(`[data-pile="${lastPile}"]`));
  let tray: HTMLElement;

  function nameOf({ card, letter, pile }: Tile): string {
    if (!card) return t("longwordix.no_card", { letter });
    const name = cardName(card, letter);
    return pile === undefined ? name : t("longwordix.from_pile", { card: name, pile: pile + 1 });
  }

  async function tap(tile: Tile, index: number) {
    const focused = tray.contains(document.activeElement);
    takeBack(tile);
    await tick();
    const left = itemsIn(tray);
    if (focused) (left[index] ?? left.at(-1) ?? tray).focus();
  }
</script>

<div
  class="tray"
  role="group"
  aria-label={t("longwordix.word.cards")}
  tabindex="-1"
  data-row="word"
  style:--count={Math.max(tiles.length, 6)}
  bind:this={tray}
>
  <div class={["note", { alone: !draft.top }]}>{@render children()}</div>
  {#if tiles.length === 0}<p>{prompt}</p>{/if}
  <ol>
    {#each tiles as tile, index (tile.key)}
      <li animate:reorder in:lay={{ from: home(tile) }} out:lay={{ from: home(tile) }}>
        <button
          type="button"
          class={["bare", { borrowed: tile.pile !== undefined }]}
          data-item
          onclick={() => tap(tile, index)}
          onkeydown={(event) =>
            shiftByKey(event, index, tiles.length, (to) => draft.move(tile, to))}
          {@attach draggable(() => ({
            ...tile,
            drop: (landing) =>
              landing?.row === "word" ? draft.move(tile, landing.at) : takeBack(tile),
          }))}
        >
          <span class="visually-hidden">{t("longwordix.take_back", { card: nameOf(tile) })}</span>
          {#if tile.card}
            <Card card={tile.card} letter={tile.letter} decorative />
          {:else}
            <span class="missing" aria-hidden="true">{tile.letter}</span>
          {/if}
        </button>
      </li>
    {/each}
  </ol>
  <div class="crowns" role="radiogroup" aria-label={t("longwordix.top")} hidden={!draft.top}>
    {#each tiles as tile (tile.key)}
      {#if draft.topChoices.includes(tile)}
        <label title={t("longwordix.top.choose", { card: nameOf(tile) })}>
          <input
            type="radio"
            name={id}
            aria-label={nameOf(tile)}
            checked={tile === draft.top}
            onchange={() => (draft.top = tile)}
          />
          <span class="crown"><Icon name="crown" /></span>
        </label>
      {:else}
        <span class="pile" aria-hidden="true">
          {#if tile.pile !== undefined}<b>{tile.pile + 1}</b>{/if}
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .tray {
    --card: min((100cqw - 12px) / var(--count) - var(--between), var(--tallest) * 0.82);
    --between: clamp(4px, 1cqw, 8px);
    --crown: clamp(28px, 4.2dvh, 40px);
    position: relative;
    display: grid;
    grid-template:
      "note" minmax(var(--note, 1.2em), auto) "crowns" var(--crown) "cards" calc(
        min(16.7cqw - 6px, var(--tallest) * 0.82) * 1.4
      )
      / 100%;
    padding: 2px 0 8px;
    font-size: clamp(0.875rem, 2.2cqw, 1.25rem);
    line-height: 1.15;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .tray:global([data-gap]) {
    border-color: var(--brand);
  }
  .note {
    z-index: 1;
    grid-area: note;
    align-self: center;
    padding-inline: var(--space-1);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .alone {
    grid-row: note / crowns;
    padding-bottom: 2px;
  }
  .pile {
    display: grid;
    place-items: end center;
  }
  b {
    padding: 0.15em 0.6em 0.3em;
    border-radius: 0.7em 0.7em 0 0;
    background: var(--good);
    color: var(--surface);
    font: 600 calc(var(--crown) * 0.44) / 1 var(--font-display);
  }
  p {
    grid-area: 1 / 1 / -1;
    place-self: center;
    padding-inline: var(--space-4);
    color: var(--ink-soft);
    font: 500 clamp(1rem, 3cqw, 1.5rem) / 1.25 var(--font-display);
    text-align: center;
    text-wrap: balance;
  }
  ol,
  .crowns:not([hidden]) {
    display: grid;
    grid-area: cards;
    grid-auto-columns: var(--card);
    grid-auto-flow: column;
    justify-content: center;
    gap: var(--between);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .crowns:not([hidden]) {
    grid-area: crowns;
  }
  li {
    display: flex;
    align-items: center;
  }
  /* The table's card brings a piece of the table with it. */
  .borrowed {
    background: var(--good);
    box-shadow: 0 0 0 3px var(--good);
  }
  .missing {
    display: grid;
    place-items: center;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border: 2px dashed var(--bad);
    border-radius: inherit;
    color: var(--bad);
    font: 700 calc(var(--card) * 0.7) / 1 var(--font-text);
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
  }
  input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .crown {
    display: grid;
    place-items: center;
    width: min(100%, var(--crown) * 1.3);
    height: calc(var(--crown) - 4px);
    border-radius: var(--crown);
    color: var(--edge);
    font-size: calc(var(--crown) * 0.42);
    transition: font-size 120ms;
  }
  :checked + .crown {
    border: 2px solid var(--plum);
    background: var(--yellow);
    color: var(--plum);
    font-size: calc(var(--crown) * 0.54);
  }
  :checked + .crown :global(svg) {
    fill: currentColor;
  }
  :focus-visible + .crown {
    outline: 3px solid var(--ink);
    outline-offset: 1px;
  }
  /* With the keyboard open, the crown and the pile's number are enough. */
  @media (height < 30rem) {
    .tray {
      --note: 0px;
      padding-bottom: 5px;
    }
    .note:not(.alone) {
      display: none;
    }
  }
</style>
