<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";

  interface Props {
    summary: string;
    open?: boolean;
    children: Snippet;
  }

  let { summary, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary class="label"><span><Icon name="forward" /></span>{summary}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--target);
    border-radius: var(--radius);
    color: var(--brand);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  span {
    display: flex;
    transition: rotate 140ms;
  }
  [open] > summary span {
    rotate: 90deg;
  }
  div {
    padding-top: var(--space-2);
  }
</style>
