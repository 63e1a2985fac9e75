<!-- @component What the dictionary says of a word. -->
<script lang="ts">
  import { say, t } from "../lib/messages.svelte";
  import { announce } from "../lib/notices.svelte";
  import { ask, reasonOf } from "../net/api";
  import type { Definition } from "../protocol";

  let { word, lang }: { word: string; lang: string } = $props();

  function worded({ known, definition, nearest }: Definition): string {
    if (known) return definition ?? t("meaning.none");
    if (nearest.length === 0) return t("doubt.word", { word });
    return t("doubt.word_nearest", { word, nearest: nearest.join(", ") });
  }

  async function lookUp(text: string) {
    const meaning = await ask<Definition>("toolbox/define", { body: { lang, text } }).then(
      (found) => ({ text: worded(found), lang: found.definition ? lang : undefined }),
      (error) => ({ text: say(reasonOf(error)), lang: undefined }),
    );
    announce(meaning.text);
    return meaning;
  }
</script>

{#await lookUp(word)}
  <p aria-hidden="true">…</p>
{:then meaning}
  <p lang={meaning.lang}>{meaning.text}</p>
{/await}

<style>
  p {
    font-size: 1.125rem;
  }
</style>
