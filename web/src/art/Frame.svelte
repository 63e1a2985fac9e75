<!-- @component The card stock under every face: draw on it in a box of 100 by 140. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    name: string;
    fill: string;
    chosen?: boolean;
    lit?: boolean;
    dimmed?: boolean;
    /** Hides it from screen readers, where the text beside it says the same. */
    decorative?: boolean;
    children: Snippet;
  }

  let { name, fill, chosen, lit, dimmed, decorative, children }: Props = $props();
</script>

<span
  class={["card", { chosen, lit, dimmed }]}
  role="img"
  aria-label={name}
  aria-hidden={decorative || undefined}
>
  <svg viewBox="0 0 100 140" aria-hidden="true">
    <rect class="stock" x="0.5" y="0.5" width="99" height="139" rx="12" />
    <rect x="5" y="5" width="90" height="130" rx="8" {fill} />
    {@render children()}
    {#if chosen}
      <circle cx="89" cy="9" r="15" fill="var(--purple)" stroke="var(--white)" stroke-width="3" />
      <path d="m82 9 5 5 9-10" fill="none" stroke="var(--white)" stroke-width="4" />
    {/if}
  </svg>
</span>

<style>
  .card {
    --ring: max(2px, var(--card) * 0.04);
    display: inline-block;
    flex: none;
    width: var(--card);
    container-type: inline-size;
    border-radius: calc(var(--card) * 0.12);
    box-shadow:
      0 1px 1px var(--shade),
      0 calc(var(--card) * 0.05) calc(var(--card) * 0.1) var(--shade);
    vertical-align: top;
    user-select: none;
    transition: translate 120ms;
  }
  svg {
    position: relative; /* Above the outline, which would cross the tick. */
    display: block;
    overflow: visible;
    pointer-events: none; /* A handwritten letter’s box reaches far past the card. */
    font-family: var(--font-display);
    font-weight: 600;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .stock {
    fill: var(--white);
    stroke: #33204f30;
  }
  .lit {
    outline: var(--ring) dashed var(--ink);
    outline-offset: 1px;
    box-shadow: 0 0 calc(var(--card) * 0.16) calc(var(--card) * 0.1) var(--accent);
  }
  .chosen {
    outline: calc(var(--ring) * 1.25) solid var(--brand);
    outline-offset: 0;
    translate: 0 -7%;
  }
  /* Smaller and grey rather than faint, so that the letter keeps its contrast. */
  .dimmed {
    scale: 0.86;
    box-shadow: none;
    filter: grayscale(0.9) brightness(0.92);
  }
</style>
