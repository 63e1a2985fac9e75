<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Icon from "../art/Icon.svelte";
  import { t } from "../lib/messages.svelte";
  import type { GameView, Outcome, TableView } from "../protocol";
  import { termsOf, withMinus } from "./sums";

  let { view, game, outcome }: { view: TableView; game: GameView; outcome: Outcome } = $props();
  const ranked = $derived([...outcome.scores.entries()].toSorted(([, a], [, b]) => b - a));
</script>

<ol class="plain-list" aria-label={t("sheet.title")}>
  {#each ranked as [number, score] (number)}
    {const seat = $derived(view.seats[number])}
    {const won = $derived(outcome.winners.includes(number))}
    <li class={{ won }}>
      <Avatar seat={number} bot={seat?.bot} />
      <div>
        <h3>
          <bdi>{seat?.name}</bdi>
          {#if won}<Icon name="crown" />{/if}
        </h3>
        {#if view.games > 1}<p class="hint">{t("seat.wins", { count: seat?.wins ?? 0 })}</p>{/if}
      </div>
      <p class="total">
        <span class="visually-hidden">{t("sheet.total")}</span>
        {withMinus(score)}
      </p>
      <dl>
        {#each termsOf(game, number) as { label, points } (label)}
          <div>
            <dt>{label}</dt>
            <dd>{points > 0 ? "+" : ""}{withMinus(points)}</dd>
          </div>
        {/each}
      </dl>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-3);
    border: 2px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .won {
    border-color: var(--yellow);
    background: var(--gold-soft);
  }
  h3 {
    font-size: var(--text-l);
  }
  .total {
    font: 600 2rem / 1 var(--font-display);
  }
  dl {
    grid-column: 2 / -1;
    margin: 0;
    font-size: 0.9375rem;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    border-top: 1px dotted var(--edge);
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
