<!-- @component Every sentence of the game, the newest first. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Disclosure from "../../kit/Disclosure.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Said } from "../../protocol";
  import Sentence from "./Sentence.svelte";

  let { history, names, lang }: { history: Said[]; names: string[]; lang: string } = $props();
  const beside = new MediaQuery("width >= 56rem");
  let open = $derived(beside.current);
  const written = $derived([...history.entries()].filter(([, said]) => said.sentence).reverse());
</script>

{#if written.length > 0}
  <div class="earlier">
    <Disclosure summary={t("composix.earlier", { count: written.length })} bind:open>
      <ol>
        {#each written as [number, said] (number)}
          <li>
            <span class="faces" aria-hidden="true">{said.faces.replaceAll("*", "★")}</span>
            <Sentence {said} {names} {lang} />
          </li>
        {/each}
      </ol>
    </Disclosure>
  </div>
{/if}

<style>
  .earlier {
    padding-inline: var(--space-2);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .faces {
    color: var(--brand);
    font: 600 0.8125rem var(--font-display);
    letter-spacing: 0.3em;
    overflow-wrap: anywhere;
  }
  /* Beside the table, it takes the height that is left and scrolls within it. */
  @media (width >= 56rem) {
    .earlier {
      position: relative;
      flex: 1 1 0;
      min-height: 3.25rem;
      padding-top: var(--space-1);
      overflow-y: auto;
    }
  }
</style>
