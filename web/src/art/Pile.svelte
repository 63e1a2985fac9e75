<!-- @component A stack with its count. Its child is the top card; without one, it is face down. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/messages.svelte";
  import CardBack from "./CardBack.svelte";

  let { count, children }: { count: number; children?: Snippet } = $props();
</script>

<span class={["pile", { empty: count === 0 }]}>
  {#if count > 2}<span class="under second"></span>{/if}
  {#if count > 1}<span class="under"></span>{/if}
  {#if count > 0}
    <span class="top">
      {#if children}{@render children()}{:else}<CardBack decorative />{/if}
    </span>
  {/if}
  <span class="count" role="img" aria-label={t("card.count", { count })}>{count}</span>
</span>

<style>
  .pile {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.12);
    vertical-align: top;
  }
  .empty {
    border: 2px dashed var(--edge);
  }
  .top,
  .under {
    position: absolute;
    inset: 0;
    display: flex;
  }
  .under {
    border: 1px solid #33204f40;
    border-radius: inherit;
    background: var(--white);
    box-shadow: 0 2px 3px var(--shade);
    rotate: 3deg;
    translate: 2% 2%;
  }
  .second {
    rotate: -4deg;
    translate: -1% 3%;
  }
  .count {
    position: absolute;
    right: -0.45em;
    bottom: -0.55em;
    min-width: 1.75em;
    padding-inline: 0.3em;
    border: 2px solid var(--white);
    border-radius: 1em;
    background: var(--plum);
    color: var(--white);
    font: 600 max(0.75rem, var(--card) * 0.18) / 1.45 var(--font-display);
    text-align: center;
  }
</style>
