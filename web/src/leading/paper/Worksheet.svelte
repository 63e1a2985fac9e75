<!-- @component Hands and lines to solve on paper. The answers are on a page of their own. -->
<script lang="ts">
  import Button from "../../kit/Button.svelte";
  import Choice from "../../kit/Choice.svelte";
  import Notice from "../../kit/Notice.svelte";
  import { labelled } from "../../lib/choices";
  import { say, t } from "../../lib/messages.svelte";
  import { ask, reasonOf } from "../../net/api";
  import type { Worksheet, WorksheetRequest } from "../../protocol";
  import type { Group } from "../group.svelte";
  import Letters from "./Letters.svelte";
  import Paper from "./Paper.svelte";

  /** Each fills one page. */
  const MIXES = {
    both: { hands: 5, lines: 5 },
    hands: { hands: 12, lines: 0 },
    lines: { hands: 0, lines: 12 },
  };

  let { group }: { group: Group } = $props();
  let mix = $state<keyof typeof MIXES>("both");
  let level = $state<WorksheetRequest["level"]>("child");
  let drawn = $state(0);
  const sheet = $derived.by(() => {
    void drawn;
    const body: WorksheetRequest = { ...MIXES[mix], level };
    return ask<Worksheet>(`${group.path}/worksheet`, { body, token: group.link.token });
  });
</script>

<Paper {group} title={t("worksheet.title")}>
  {#snippet controls()}
    <p>{t("worksheet.hint")}</p>
    <Choice
      label={t("worksheet.mix")}
      options={labelled("worksheet.mix", ["both", "hands", "lines"])}
      bind:value={mix}
    />
    <Choice
      label={t("worksheet.level")}
      options={labelled("vocabulary", ["child", "everyday"])}
      bind:value={level}
    />
  {/snippet}
  {#snippet actions()}
    <Button icon="shuffle" onclick={() => drawn++}>{t("worksheet.again")}</Button>
  {/snippet}
  {#await sheet then { hands, lines, lang }}
    <section class="panel" aria-label={t("worksheet.title")}>
      <header>
        <p class="label">{t("worksheet.name")}</p>
        <p class="label">{t("worksheet.date")}</p>
      </header>
      {#if hands.length > 0}
        <h2>{t("worksheet.hands")}</h2>
        <p>{t("worksheet.hands.task")}</p>
        <ol class="puzzles">
          {#each hands as { top, hand }, place (place)}
            <li><Letters {top} faces={hand} /></li>
          {/each}
        </ol>
      {/if}
      {#if lines.length > 0}
        <h2>{t("worksheet.lines")}</h2>
        <p>{t("worksheet.lines.task")}</p>
        <ol class="puzzles" start={hands.length + 1}>
          {#each lines as { faces }, place (place)}<li><Letters {faces} /></li>{/each}
        </ol>
      {/if}
    </section>
    <section class="panel" aria-label={t("worksheet.key")}>
      <h2>{t("worksheet.key")}</h2>
      <p class="hint">{t("worksheet.key.hint")}</p>
      <ol class="key" {lang}>
        {#each hands as { top, hand, answers }, place (place)}
          <li><b>{top} + {[...hand].join(" ")}</b> {answers.join(", ")}</li>
        {/each}
        {#each lines as { faces, answer }, place (place)}
          <li><b>{[...faces].join(" ")}</b> {answer}</li>
        {/each}
      </ol>
    </section>
  {:catch error}
    <Notice tone="bad">{say(reasonOf(error))}</Notice>
  {/await}
</Paper>

<style>
  header {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: var(--space-5);
  }
  header p {
    border-bottom: 1px solid var(--edge);
  }
  h2 {
    color: var(--brand);
  }
  h2:not(:first-child) {
    margin-top: var(--space-5);
  }
  ol {
    margin: var(--space-2) 0 0;
    padding-left: 1.9em;
  }
  li {
    margin-top: var(--space-5);
    break-inside: avoid;
  }
  li::marker {
    color: var(--ink-soft);
    font-family: var(--font-display);
  }
  .key li {
    margin-top: var(--space-3);
  }
  b {
    display: block;
    font-family: var(--font-display);
    font-weight: 550;
  }
</style>
