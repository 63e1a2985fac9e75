<!-- @component What has happened so far in this turn: attempts that did not stand, and a hint. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { say, t } from "../lib/messages.svelte";
  import type { Glance } from "../protocol";

  /** `brief` leaves out the reasons. */
  let { table, brief }: { table: Glance; brief?: boolean } = $props();
  const { attempts, hint } = $derived(table);
</script>

{#each attempts as { text, reasons } (text)}
  <p class="hint">
    <Icon name="close" />
    <span><b>{text}</b> {brief ? "" : `· ${reasons.map(say).join(" ")}`}</span>
  </p>
{/each}
{#if hint}
  <p class="hint">
    <Icon name="hint" />
    {say(hint.message)}
    {hint.shape.map((code) => t(code)).join(" · ")}
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    padding-inline: var(--space-2);
  }
  b {
    color: var(--ink);
  }
</style>
