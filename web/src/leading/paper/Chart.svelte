<!-- @component How long a pupil's words or sentences were, game after game. It is a real table. -->
<script lang="ts">
  import { language, t } from "../../lib/messages.svelte";
  import type { GameRecap } from "../../protocol";

  const GAMES_SHOWN = 8;
  const SCALE = 7;

  let { kind, games }: { kind: string; games: GameRecap[] } = $props();
  const columns = $derived(
    games.slice(-GAMES_SHOWN).map(({ at, work, hints }) => ({
      day: new Date(at).toLocaleDateString(language(), { day: "numeric", month: "short" }),
      mean: work.reduce((sum, { size }) => sum + size, 0) / (work.length || 1),
      count: work.length,
      hints,
    })),
  );
  const top = $derived(Math.max(SCALE, ...columns.map(({ mean }) => mean)));
  const written = (mean: number) => mean.toLocaleString(language(), { maximumFractionDigits: 1 });
</script>

<table>
  <caption class="label">{t("recaps.chart", { game: t(`game.${kind}`) })}</caption>
  <tbody>
    <tr class="bars">
      <th scope="row">{t(`recaps.mean.${kind}`)}</th>
      {#each columns as { mean }, place (place)}
        <td>
          {mean ? written(mean) : "–"}
          <div style:height="{(4 * mean) / top}rem"></div>
        </td>
      {/each}
    </tr>
    <tr>
      <td></td>
      {#each columns as { day }, place (place)}<th scope="col">{day}</th>{/each}
    </tr>
    <tr>
      <th scope="row">{t(`recaps.count.${kind}`)}</th>
      {#each columns as { count }, place (place)}<td>{count}</td>{/each}
    </tr>
    <tr>
      <th scope="row">{t("csv.hints")}</th>
      {#each columns as { hints }, place (place)}<td>{hints}</td>{/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    margin-top: var(--space-4);
    border-collapse: collapse;
    font-size: min(var(--text-s), 3vw);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: normal;
    break-inside: avoid;
  }
  caption {
    padding-bottom: var(--space-2);
    text-align: start;
    white-space: nowrap;
  }
  th,
  td {
    padding: 2px min(var(--space-2), 0.5vw);
  }
  th {
    color: var(--ink-soft);
    font-weight: 400;
  }
  [scope="row"] {
    width: 6em;
    padding-left: 0;
    text-align: start;
  }
  .bars td {
    height: 5.25rem;
    padding-bottom: 0;
    border-bottom: 2px solid var(--edge);
    font-weight: 700;
    vertical-align: bottom;
  }
  div {
    width: min(1.75rem, 5vw);
    margin: 2px auto 0;
    border-radius: 0.3rem 0.3rem 0 0;
    background: var(--brand);
    forced-color-adjust: none;
  }
</style>
