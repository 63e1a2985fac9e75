<script lang="ts">
  import { capitalsWanted, preferences } from "../lib/preferences.svelte";
  import type { Look } from "./cards";
  import { glint } from "./shapes";

  let { letter, look }: { letter: string; look: Exclude<Look, "star" | "firecracker"> } = $props();

  const INKS = { pink: "#7d1144", blue: "#12407d", yellow: "#552a08", purple: "var(--white)" };

  /** A school hand's loops are nearly three times the height of an a, so each shape has its size. */
  function cursiveSetting(letter: string): { size: number; baseline: number } {
    if (letter === "F") return { size: 49, baseline: 82 };
    if ("BDHKL".includes(letter)) return { size: 68, baseline: 119 };
    if ("GJPQYZ".includes(letter)) return { size: 64, baseline: 67 };
    return { size: "MW".includes(letter) ? 72 : 92, baseline: 99 };
  }

  const ink = $derived(INKS[look]);
  const lower = $derived(letter.toLowerCase());
  const wide = $derived("MW".includes(letter));
  const { size, baseline } = $derived(cursiveSetting(letter));
</script>

{#snippet plain()}
  <text class="print" x="50" y="102" font-size={wide ? 78 : 90}>{letter}</text>
{/snippet}

<g fill={ink}>
  {#if preferences.plainCapitals || capitalsWanted.bySeat}
    {@render plain()}
  {:else if look === "pink" || look === "blue"}
    <g class="lower-case">
      {#if look === "pink"}
        <g stroke="#e2739f" stroke-linecap="butt">
          <path d="M5 {baseline}h90" stroke-width="2" />
          <path d="M5 {baseline - size / 2}h90" stroke-width="0.8" />
        </g>
        <text class="cursive" x="51" y={baseline} font-size={size} stroke={ink}>{lower}</text>
      {:else}
        <path d="M5 101h90v26a8 8 0 0 1-8 8H13a8 8 0 0 1-8-8Z" fill="#8ecdf4" />
        <text class="print" x="51" y="101" font-size={wide ? 86 : 92}>{lower}</text>
      {/if}
      <!-- The capital in the corner settles b or d, p or q, n or u. -->
      <text class="print" x="18" y="27" font-size="22">{letter}</text>
    </g>
    <g class="tiny">{@render plain()}</g>
  {:else}
    {#if look === "yellow"}
      <circle
        cx="50"
        cy="72"
        r="38"
        fill="none"
        stroke="#ffb01f"
        stroke-width="11"
        stroke-dasharray="0 14.923"
      />
      <circle cx="50" cy="72" r="38" fill="#ffe998" />
    {:else}
      <path
        d="M50 15 89 43V101L50 129 11 101V43Z"
        fill="#582aa3"
        stroke="#582aa3"
        stroke-width="4"
      />
      <path d={glint(82, 18, 7) + glint(18, 123, 6)} fill="#d9c2ff" />
    {/if}
    <text class={{ print: letter === "I" }} x="50" y="100" font-size={wide ? 72 : 80}>
      {letter}
    </text>
  {/if}
</g>

<style>
  .print {
    font-family: var(--font-text);
    font-weight: 700;
  }
  .cursive {
    font-family: var(--font-cursive);
    font-weight: 400;
    stroke-width: 2.8;
  }
  .tiny {
    display: none;
  }
  /* Too small for loops and corners: a capital is all that can be read. */
  @container (width < 34px) {
    .lower-case {
      display: none;
    }
    .tiny {
      display: inline;
    }
  }
</style>
