<!-- @component A place where the turned card can go. Without `onpick` it is only shown. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { ComposixView, Place } from "../../protocol";
  import { isAt, placeName, type Placing } from "./places";

  let { game, place, placing }: { game: ComposixView; place: Place; placing?: Placing } = $props();
  const chosen = $derived(isAt(place, placing?.spot));
  const hinted = $derived(isAt(place, placing?.hinted));
  const name = $derived(placeName(game, place));
</script>

{#if placing}
  <!-- A press leaves the focus in the sentence, and so a phone's keyboard open. -->
  <button
    type="button"
    class={["bare", "slot", { chosen, sending: placing.sending }]}
    aria-pressed={chosen}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => placing.pick(place)}
  >
    <span class="visually-hidden">
      {hinted ? t("composix.place.hinted", { place: name }) : name}
    </span>
    {#if chosen && game.card}
      <Card card={game.card} decorative />
    {:else}
      <Icon name="plus" />
    {/if}
    {#if hinted}<span class="bulb"><Icon name="hint" /></span>{/if}
  </button>
{:else}
  <span class="slot idle"></span>
{/if}

<style>
  .slot {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.12);
    font-size: max(0.9rem, var(--card) * 0.32);
  }
  .idle {
    border: 2px dashed color-mix(in srgb, var(--ink) 30%, transparent);
  }
  button:not(.chosen) {
    border: 2px dashed var(--brand);
    background: light-dark(#ffffffb0, #00000030);
    color: var(--brand);
  }
  /* A finger gets more room than a small card gives. */
  button::before {
    position: absolute;
    inset: -4px -8px;
    content: "";
  }
  @media (hover: hover) {
    button:not(.chosen):hover {
      background: var(--brand-soft);
    }
  }
  .chosen {
    z-index: 1;
    rotate: 3deg;
    scale: 0.9;
    box-shadow:
      0 0 0 3px var(--accent),
      0 0 0 4px var(--accent-edge);
    transition:
      rotate 120ms,
      scale 120ms;
  }
  .chosen.sending {
    rotate: 0deg;
    scale: 1;
    box-shadow: none;
  }
  .bulb {
    position: absolute;
    top: -0.7em;
    right: -0.6em;
    display: flex;
    padding: 0.1em;
    border: 1px solid;
    border-radius: 50%;
    background: var(--yellow);
    color: var(--plum);
    font-size: 0.85em;
  }
  @media (forced-colors: active) {
    .chosen {
      outline: 3px solid Highlight;
    }
  }
</style>
