<!-- @component A quiet notice. A cut that mends within a moment is never mentioned. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import { t } from "../lib/messages.svelte";
  import { announce } from "../lib/notices.svelte";

  const GRACE_MS = 1200;
  let shown = $state(false);

  $effect(() => {
    let told = false;
    const timer = setTimeout(() => {
      shown = told = true;
      announce(t("net.reconnecting"));
    }, GRACE_MS);
    return () => {
      clearTimeout(timer);
      if (told) announce(t("net.back"));
    };
  });
</script>

{#if shown}<p class="label"><Icon name="offline" /> {t("net.reconnecting")}</p>{/if}

<style>
  p {
    position: fixed;
    z-index: 5;
    inset: 0.4rem 0 auto;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: fit-content;
    margin-inline: auto;
    padding: 0.35rem var(--space-4);
    border: 1px solid transparent;
    border-radius: 2rem;
    background: var(--ink);
    color: var(--paper);
    pointer-events: none;
  }
</style>
