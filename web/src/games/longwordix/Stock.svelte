<!-- @component A small stack at the edge of the table, with its name. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Pile from "../../art/Pile.svelte";

  let { label, count, children }: { label: string; count: number; children?: Snippet } = $props();
</script>

<span class="stock" title={label}>
  <span class="name">{label}</span><Pile {count} {children} />
</span>

<style>
  .stock {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em;
    padding-bottom: 0.5em;
    color: var(--ink-soft);
    font: 500 clamp(0.75rem, 1.5cqw, 1rem) / 1.1 var(--font-display);
  }
  @container (width <= 36rem) {
    .name {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
