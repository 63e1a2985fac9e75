<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Button from "../kit/Button.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import { arrive } from "../lib/focus";
  import { listOf, say, t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";
  import type { VoteView } from "../protocol";

  let { table, vote }: { table: Table; vote: VoteView } = $props();
  const id = $props.id();
  // On a shared device, people vote one after another.
  const voter = $derived(table.mySeats.find((seat) => vote.waiting_for.includes(seat)));
  const left = $derived(vote.left_ms - (table.view.paused ? 0 : table.age));
  const cast = (seat: number, yes: boolean) =>
    table.run({ type: "CastVote", vote: vote.id, seat, yes });
  const settle = (stands: boolean) => table.run({ type: "SettleVote", vote: vote.id, stands });

  /** The focus comes to each voter's question, unless they are in the middle of typing. */
  function callVoter(heading: HTMLElement) {
    if (voter !== undefined && !document.activeElement?.matches("input")) heading.focus();
  }
</script>

<section class="panel stack" aria-labelledby={id}>
  <header>
    <h2 {id} {@attach arrive} {@attach callVoter}>
      {t("vote.title", { name: table.nameOf(vote.seat) })}
    </h2>
    <span class="label" role="timer">
      <Icon name="clock" />
      {Math.max(0, Math.ceil(left / 1000))}&nbsp;s
    </span>
  </header>
  <p class="text" lang={table.view.settings.lang}>{vote.text}</p>
  <p class="hint">{vote.reasons.map(say).join(" ")}</p>
  {#if voter !== undefined}
    <p id="{id}-question" class="label" aria-live="polite">
      {t("vote.question", { name: table.nameOf(voter) })}
    </p>
    <div class="buttons" role="group" aria-labelledby="{id}-question">
      <Button icon="check" onclick={() => cast(voter, true)}>{t("vote.yes")}</Button>
      <Button icon="close" onclick={() => cast(voter, false)}>{t("vote.no")}</Button>
    </div>
  {:else if vote.waiting_for.length > 0}
    <p>
      {t("vote.waiting", { names: listOf(vote.waiting_for.map((seat) => table.nameOf(seat))) })}
    </p>
  {/if}
  {#if table.isHost}
    <Disclosure summary={t("vote.settle")} open={vote.waiting_for.length === 0}>
      <div class="buttons">
        <Button onclick={() => settle(true)}>{t("vote.accept")}</Button>
        <Button onclick={() => settle(false)}>{t("vote.reject")}</Button>
      </div>
    </Disclosure>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    padding-block: var(--space-3);
    border: 3px solid var(--brand);
  }
  header {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  h2 {
    min-width: 0;
  }
  [role="timer"] {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--brand);
  }
  .text {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--brand-soft);
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
</style>
