<script lang="ts">
  import Notice from "../kit/Notice.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { announce } from "../lib/notices.svelte";
  import { ask, reasonOf } from "../net/api";
  import Meaning from "../pieces/Meaning.svelte";
  import Word from "../pieces/Word.svelte";
  import type { Checked, Composed, FoundWords, ToolRequest } from "../protocol";
  import type { Tool } from "./tools";

  const TONES = { accepted: "good", doubtful: "info", refused: "bad" } as const;

  let { tool, body }: { tool: Tool; body: ToolRequest } = $props();
  const use = <Answer,>() => ask<Answer>(`toolbox/${tool}`, { body });

  /** A word that fits several piles is listed once. */
  function byLength({ longest }: FoundWords) {
    const groups = Map.groupBy(longest, ({ cards }) => cards);
    return Array.from(groups, ([cards, plays]) => ({
      cards,
      words: [...new Set(plays.map(({ word }) => word))],
    }));
  }

  function present(answer: HTMLElement) {
    const gist = answer.firstElementChild as HTMLElement;
    gist.scrollIntoView({ block: "center" });
    announce(gist.innerText);
  }
</script>

{#snippet failed(error: unknown)}
  <div {@attach present}><Notice tone="bad">{say(reasonOf(error))}</Notice></div>
{/snippet}

{#if tool === "words"}
  {#await use<FoundWords>() then found}
    <section class="panel stack" {@attach present}>
      <h2>{t(found.total ? "tools.found" : "tools.no_word", { count: found.total })}</h2>
      {#each byLength(found) as { cards, words } (cards)}
        <div>
          <h3>{t("tools.cards_laid", { count: cards })}</h3>
          <ul class="plain-list row">
            {#each words as word (word)}<li><Word {word} lang={body.lang} /></li>{/each}
          </ul>
        </div>
      {/each}
      {#if found.total > found.longest.length}<p class="hint">{t("tools.only_longest")}</p>{/if}
    </section>
  {:catch error}{@render failed(error)}{/await}
{:else if tool === "check"}
  {#await use<Checked>() then { verdict, reasons }}
    <div {@attach present}>
      <Notice tone={TONES[verdict]}>
        <strong>{t(`tools.${verdict}`)}</strong>
        {reasons.map(say).join(" ")}
      </Notice>
    </div>
  {:catch error}{@render failed(error)}{/await}
{:else if tool === "compose"}
  {#await use<Composed[]>() then composed}
    <section class="panel" {@attach present}>
      <ul class="plain-list stack">
        {#each composed as { sentence } (sentence)}
          <li lang={sentence ? body.lang : undefined}>{sentence ?? t("tools.no_sentence")}</li>
        {/each}
      </ul>
    </section>
  {:catch error}{@render failed(error)}{/await}
{:else if body.text?.trim()}
  <section class="panel">
    <h2 lang={body.lang}>{body.text}</h2>
    <Meaning word={body.text} lang={body.lang} />
  </section>
{/if}

<style>
  h3 {
    color: var(--brand);
  }
  ul {
    gap: var(--space-2) var(--space-4);
    font-size: var(--text-l);
  }
</style>
