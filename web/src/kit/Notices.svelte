<!-- @component The live region and the toast. The page has one, and each dialog has its own. -->
<script lang="ts">
  import { notices } from "../lib/notices.svelte";
  import Notice from "./Notice.svelte";

  let { dialog }: { dialog?: string } = $props();
  const onTop = $derived(notices.dialogs.at(-1) === dialog);

  let region: HTMLElement;
  // Lines are added by hand, so that one said before a dialog opened is not said again after it.
  $effect(() => {
    if (!onTop) return;
    for (const text of notices.unsaid.splice(0)) {
      const line = Object.assign(document.createElement("p"), { textContent: text });
      // eslint-disable-next-line svelte/no-dom-manipulating
      region.append(line);
      setTimeout(() => line.remove(), 10_000);
    }
  });
</script>

<div class="visually-hidden" role="log" aria-live="polite" bind:this={region}></div>
{#if onTop && notices.toast}
  {#key notices.toast}
    <div class="toast"><Notice tone={notices.toast.tone}>{notices.toast.text}</Notice></div>
  {/key}
{/if}

<style>
  [role="log"] {
    position: fixed;
    top: 0;
  }
  .toast {
    position: fixed;
    z-index: 10;
    inset: var(--space-3) var(--space-3) auto;
    width: fit-content;
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    pointer-events: none;
    animation: drop 200ms ease-out;
  }
  @keyframes drop {
    from {
      translate: 0 -150%;
    }
  }
</style>
