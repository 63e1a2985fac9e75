<!-- @component The hints that a seat has had this turn. Each new one is announced. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Button from "../kit/Button.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { announce } from "../lib/notices.svelte";
  import type { Table } from "../net/table.svelte";
  import type { Hint } from "../protocol";

  interface Props {
    table: Table;
    seat: number;
    /** Puts the last hint's `answer` in the player's draft. */
    onuse?: (hint: Hint) => void;
  }

  let { table, seat, onuse }: Props = $props();
  const shown = $derived(table.view.hints.find((hints) => hints.seat === seat)?.shown ?? []);
  const last = $derived(shown.at(-1));
  const worded = (hint: Hint) =>
    `${say(hint.message)} ${hint.shape.map((code) => t(code)).join(" · ")}`.trim();
  const newest = $derived(last && worded(last));

  $effect(() => {
    if (newest) announce(newest);
  });
</script>

{#if last}
  <section aria-label={t("hinting.title")}>
    <Icon name="hint" />
    <ol>
      {#each shown.slice(-2) as hint, index (index)}
        <li>{worded(hint)}</li>
      {/each}
    </ol>
    {#if last.answer && onuse}
      <Button onclick={() => onuse(last)}>{t("hinting.use")}</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--yellow);
    border-radius: var(--radius);
    background: var(--gold-soft);
  }
  ol {
    flex: 1 1 9rem;
    margin: 0;
    padding: 0;
    line-height: 1.3;
    list-style: none;
  }
  li:not(:last-child) {
    font-size: var(--text-s);
  }
  li:last-child {
    font-weight: 700;
  }
</style>
