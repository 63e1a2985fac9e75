<!-- @component The player's cards. One that is in the word leaves its place empty. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { cardName } from "../../art/cards";
  import { t } from "../../lib/messages.svelte";
  import { deal, reorder } from "../../lib/motion";
  import { announce } from "../../lib/notices.svelte";
  import type { Card as CardValue } from "../../protocol";
  import type { Draft } from "./draft.svelte";
  import { draggable, shiftByKey, type Landing } from "./drag.svelte";

  interface Props {
    draft: Draft;
    /** Taps move cards within the hand, for those who cannot drag. */
    arranging: boolean;
    /** A tap, or a drag to a place in the word. */
    pick: (card: CardValue, at?: number) => void;
  }

  let { draft, arranging, pick }: Props = $props();
  const id = $props.id();
  // Forgotten whenever arranging starts or stops.
  let held = $derived<CardValue | undefined>(void arranging);
  const drawPile = () => document.querySelector("[data-draw-pile]");

  function move(card: CardValue, to: number) {
    draft.hand = draft.hand.filter((each) => each.id !== card.id).toSpliced(to, 0, card);
    announce(t("longwordix.moved", { card: cardName(card), place: to + 1 }));
  }

  function tap(card: CardValue, index: number) {
    if (!arranging) return pick(card);
    if (held) move(held, index);
    held = held ? undefined : card;
  }

  function drop(card: CardValue, landing?: Landing) {
    if (landing?.row === "hand") move(card, landing.at);
    else if (landing) pick(card, landing.row === "word" ? landing.at : Infinity);
  }
</script>

<ul aria-label={t("longwordix.hand")} data-row="hand">
  {#each draft.hand as card, index (card.id)}
    <li animate:reorder in:deal|global={{ index, from: drawPile() }}>
      <button
        type="button"
        class={["bare", { used: !arranging && draft.tileOf(card) }]}
        aria-pressed={arranging ? held?.id === card.id : draft.tileOf(card) !== undefined}
        aria-describedby={index === 0 ? id : undefined}
        data-item
        data-card={card.id}
        onclick={() => tap(card, index)}
        onkeydown={(event) => shiftByKey(event, index, draft.hand.length, (to) => move(card, to))}
        {@attach draggable(() => ({ card, drop: (landing) => drop(card, landing) }))}
      >
        <span class="visually-hidden">{cardName(card)}</span>
        <Card {card} chosen={held?.id === card.id} decorative />
      </button>
    </li>
  {/each}
</ul>
<p {id} hidden>{t("longwordix.hand.keys")}</p>

<style>
  ul {
    --card: min(15.2cqw, var(--tallest));
    display: flex;
    justify-content: center;
    gap: calc(var(--card) * 0.1);
    min-height: calc(var(--card) * 1.4);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
  }
  button {
    position: relative;
  }
  .used {
    outline: 2px dashed var(--edge);
    outline-offset: -2px;
  }
  .used:focus-visible {
    outline: 3px solid var(--ink);
  }
  .used > :global(.card) {
    opacity: 0.22;
    scale: 0.8;
  }
  @media (hover: hover) {
    button:not(.used):hover > :global(.card) {
      translate: 0 -4%;
    }
  }
</style>
