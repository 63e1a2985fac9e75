<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import type { Tone } from "../lib/notices.svelte";

  const ICONS = { info: "info", good: "check", bad: "alert" } as const;

  let { tone = "info", children }: { tone?: Tone; children: Snippet } = $props();
</script>

<div class={["notice", tone]}>
  <Icon name={ICONS[tone]} />
  <div class="text">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-3);
    border: 2px solid color-mix(in srgb, currentColor 30%, transparent);
    border-radius: var(--radius);
    background: var(--brand-soft);
    color: var(--brand);
  }
  .good {
    background: var(--good-soft);
    color: var(--good);
  }
  .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
  .text {
    flex: 1;
    min-width: 0;
    color: var(--ink);
  }
</style>
