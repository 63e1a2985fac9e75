<!-- @component A page meant for the printer. Only its children are printed, on A4 or Letter. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../../kit/Button.svelte";
  import TopBar from "../../kit/TopBar.svelte";
  import { t } from "../../lib/messages.svelte";
  import { titleOf, type Group } from "../group.svelte";

  interface Props {
    group: Group;
    title: string;
    controls: Snippet;
    actions?: Snippet;
    children: Snippet;
  }

  let { group, title, controls, actions, children }: Props = $props();
</script>

<div class="frame">
  <div class="screen">
    <TopBar {title}>
      <Button kind="quiet" icon="back" href={group.href()}>{titleOf(group.view)}</Button>
    </TopBar>
  </div>
  <main>
    <div class="screen panel stack controls">
      {@render controls()}
      <div class="buttons">
        <Button kind="primary" icon="print" onclick={() => print()}>{t("paper.print")}</Button>
        {@render actions?.()}
      </div>
    </div>
    <div class="sheets">{@render children()}</div>
  </main>
</div>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-5);
    width: min(100%, 72rem);
    margin: 0 auto var(--space-5);
  }
  .sheets {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  @media (width >= 60rem) {
    main {
      grid-template-columns: 20rem minmax(0, 1fr);
    }
    .controls {
      position: sticky;
      top: var(--space-3);
    }
  }
  @page {
    margin: 13mm;
  }
  @media print {
    :global(html:root[lang]) {
      background: none;
      color-scheme: light;
      font-size: 11pt;
      print-color-adjust: exact;
    }
    .screen,
    :global(body > :not(.frame)) {
      display: none;
    }
    .frame,
    main,
    .sheets {
      display: block;
      width: auto;
      min-height: 0;
      margin: 0;
      padding: 0;
    }
    .sheets > :global(.panel) {
      padding: 0;
      border: 0;
      background: none;
      box-shadow: none;
    }
    .sheets > :global(.panel + .panel) {
      break-before: page;
    }
  }
</style>
