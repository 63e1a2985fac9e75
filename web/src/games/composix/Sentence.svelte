<!-- @component A sentence that stood, with who said it and a button to hear it. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../lib/messages.svelte";
  import { canReadAloud, readAloud } from "../../lib/speech.svelte";
  import type { Said } from "../../protocol";

  let { said, names, lang }: { said: Said; names: string[]; lang?: string } = $props();
  const { sentence, seat } = $derived(said);
  /** Each lit letter, after the text that leads up to it. The last piece has none. */
  const pieces = $derived.by(() => {
    const letters = [...sentence];
    return [...said.lit, letters.length].map((at, number) => ({
      before: letters.slice((said.lit[number - 1] ?? -1) + 1, at).join(""),
      lit: letters[at],
    }));
  });
</script>

<p>
  <bdi class="who">{names[seat]}</bdi>
  {#if sentence}
    <span class="sentence" {lang}>
      {#each pieces as { before, lit }, number (number)}{before}{#if lit}<span class="lit">
            {lit}
          </span>{/if}{/each}
    </span>
    {#if lang && canReadAloud(lang)}
      <button
        type="button"
        class="bare"
        aria-label={t("composix.read_aloud", { sentence })}
        onclick={() => readAloud(sentence, lang)}
      >
        <Icon name="speak" />
      </button>
    {/if}
  {:else}
    <span class="who">{t("composix.said_aloud")}</span>
  {/if}
</p>

<style>
  p {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .who {
    color: var(--ink-soft);
    font: 500 0.85em var(--font-display);
  }
  .sentence {
    margin-left: 0.4em;
    font-weight: 700;
  }
  .lit {
    border-radius: 0.2em;
    background: var(--yellow);
    color: var(--plum);
  }
  button {
    align-items: center;
    justify-content: center;
    width: max(2rem, 1.6em);
    height: max(1.5rem, 1.25em);
    border-radius: 1em;
    color: var(--brand);
    vertical-align: middle;
  }
  button:active {
    background: var(--brand-soft);
  }
</style>
