<script lang="ts">
  import { glint, STAR } from "./shapes";

  let { letter }: { letter?: string | null } = $props();
</script>

<path d={glint(80, 21, 7) + glint(21, 121, 6) + glint(82, 122, 4)} fill="#b9c6ff" />
<path
  d={STAR}
  transform={letter ? "translate(50 29) scale(1.6)" : "translate(50 72) scale(3.7)"}
  fill="var(--yellow)"
  stroke="var(--yellow)"
  stroke-width="2.6"
/>
{#if letter}
  <text
    x="50"
    y="113"
    font-size="76"
    font-family="var(--font-text)"
    font-weight="700"
    fill="var(--yellow)"
  >
    {letter}
  </text>
{:else}
  <path d={glint(20, 25, 4)} fill="#b9c6ff" />
  <path d="M34 77h0M66 77h0" stroke="#ff9d6b" stroke-width="8" />
  <path d="M41 67v2M59 67v2" stroke="var(--plum)" stroke-width="5.5" />
  <path d="M43 77q7 8 14 0" fill="none" stroke="var(--plum)" stroke-width="3.2" />
{/if}
