<!-- @component One pupil's recap: a chart of their games, then those of the last day, or all. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import { language, t } from "../../lib/messages.svelte";
  import type { Recap } from "../../protocol";
  import Chart from "./Chart.svelte";
  import GameRecap from "./GameRecap.svelte";

  let { recap, whole }: { recap: Recap; whole?: boolean } = $props();
  const { name, games } = $derived(recap);
  const day = (at: number) => new Date(at).toLocaleDateString(language(), { dateStyle: "long" });
  const lastDay = $derived(day(games.at(-1)?.at ?? 0));
  const shown = $derived(games.filter(({ at }) => whole || day(at) === lastDay).toReversed());
  const kinds = $derived(Object.entries(Object.groupBy(games, ({ game }) => game)));
</script>

<article aria-label={name}>
  <header>
    <Avatar seat={recap.pupil - 1} />
    <div>
      <h2><bdi>{name}</bdi></h2>
      <p class="hint">
        {games.length ? t("recaps.games", { count: games.length, day: lastDay }) : t("recaps.none")}
      </p>
    </div>
  </header>
  <div class="charts">
    {#each kinds as [kind, own = []] (kind)}<Chart {kind} games={own} />{/each}
  </div>
  {#each shown as game, place (place)}<GameRecap {game} day={day(game.at)} />{/each}
  {#if games.length > 0}<p class="hint note">{t("recaps.no_claim")}</p>{/if}
</article>

<style>
  article {
    overflow-wrap: anywhere;
  }
  header {
    --avatar: 3.5rem;
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  h2 {
    font-size: 1.75rem;
  }
  .charts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }
  .note {
    margin-top: var(--space-4);
    break-before: avoid;
  }
</style>
