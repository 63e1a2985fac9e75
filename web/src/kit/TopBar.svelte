<script lang="ts">
  import type { Snippet } from "svelte";
  import { arrive } from "../lib/focus";
  import { t } from "../lib/messages.svelte";
  import Button from "./Button.svelte";

  interface Props {
    title: string;
    /** Goes before the title in the browser's tab. */
    alert?: string;
    children?: Snippet;
  }

  let { title, alert, children }: Props = $props();
</script>

<svelte:head><title>{[alert, title, "Toutilix"].filter(Boolean).join(" · ")}</title></svelte:head>

<header>
  <Button kind="quiet" icon="home" href="#/" label={t("kit.home")} />
  <h1 {@attach arrive}>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-height: 3rem;
  }
  h1 {
    flex: 1;
    font-size: clamp(1.125rem, 5.5vw, 1.375rem);
  }
</style>
