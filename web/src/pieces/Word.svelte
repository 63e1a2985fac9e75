<!-- @component A word that shows its definition on a tap. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import { t } from "../lib/messages.svelte";
  import { canReadAloud, readAloud } from "../lib/speech.svelte";
  import Meaning from "./Meaning.svelte";

  interface Props {
    word: string;
    /** The table's language. */
    lang: string;
    /** What to show in place of the underlined word. */
    children?: Snippet;
  }

  let { word, lang, children }: Props = $props();
  let asked = $state<string>();
</script>

<button
  type="button"
  class={["bare", { text: !children }]}
  aria-haspopup="dialog"
  title={t("meaning.ask", { word })}
  onclick={() => (asked = word)}
>
  {#if children}{@render children()}{:else}<span {lang}>{word}</span>{/if}
</button>
{#if asked}
  <Modal title={asked} onclose={() => (asked = undefined)}>
    <Meaning word={asked} {lang} />
    {#if canReadAloud(lang)}
      <Button icon="speak" onclick={() => readAloud(asked ?? "", lang)}>{t("meaning.hear")}</Button>
    {/if}
  </Modal>
{/if}

<style>
  .text {
    align-items: center;
    justify-content: center;
    min-width: 1.5rem;
    min-height: 1.5rem;
    border-radius: var(--space-1);
    text-decoration: underline dotted var(--edge) 2px;
    text-underline-offset: 0.2em;
    overflow-wrap: anywhere;
  }
</style>
