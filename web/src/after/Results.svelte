<script lang="ts">
  import Button from "../kit/Button.svelte";
  import { arrive } from "../lib/focus";
  import { listOf, say, t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import { download, reasonOf } from "../net/api";
  import type { Table } from "../net/table.svelte";
  import type { GameView, Outcome } from "../protocol";
  import AddSeat from "../seats/AddSeat.svelte";
  import StartButton from "../table/StartButton.svelte";
  import Podium from "./Podium.svelte";
  import Recap from "./Recap.svelte";
  import Review from "./Review.svelte";
  import ScoreSheet from "./ScoreSheet.svelte";

  let { table, game, outcome }: { table: Table; game: GameView; outcome: Outcome } = $props();
  const { seats, settings, games } = $derived(table.view);
  const names = $derived(listOf(outcome.winners.map((seat) => table.nameOf(seat))));
  const path = $derived(`tables/${table.ticket.code}/games/${games}`);
  // The board has gone, so the move that ended the game is told here.
  const lastMoves = $derived.by(() => {
    const { news } = table.view;
    const end = news.findLastIndex(({ code }) => code.startsWith("news.ending"));
    return outcome.ending === "host" || end < 0 ? [] : news.slice(0, end).slice(-2);
  });
  let reviewing = $state(false);

  const save = () =>
    download(`${path}/record`, table.ticket.token, `${game.type}-${games}.jsonl`).catch((error) =>
      toast(say(reasonOf(error)), "bad"),
    );
</script>

{#if reviewing}
  <Review {table} path="{path}/review" onclose={() => (reviewing = false)} />
{:else}
  <section class="results">
    <hgroup>
      <Podium {seats} winners={outcome.winners} />
      <h2 {@attach arrive}>{t("news.winners", { count: outcome.winners.length, names })}</h2>
      <p class="hint">{lastMoves.map(say).join(" ")} {t(`news.ending.${outcome.ending}`)}</p>
    </hgroup>
    <div class="stack">
      <ScoreSheet view={table.view} {game} {outcome} />
      {#if table.mySeats.length === 0 && !table.isHost}<AddSeat {table} />{/if}
      <StartButton {table} label={t("results.again")} />
      <div class="buttons">
        <Button icon="search" onclick={() => (reviewing = true)}>{t("results.review")}</Button>
        {#if table.isHost}
          <Button icon="people" onclick={() => table.run({ type: "ClearTable" })}>
            {t("results.change")}
          </Button>
        {/if}
      </div>
    </div>
    <div class="stack">
      <Recap {table} {game} />
      <div class="row extras">
        {#if table.isHost}
          <Button
            kind="quiet"
            icon="undo"
            onclick={() => table.run({ type: "Start", same_deal: true })}
          >
            {t("results.same_deal")}
          </Button>
        {/if}
        {#if table.isHost || !settings.led}
          <Button kind="quiet" icon="download" onclick={save}>{t("results.download")}</Button>
        {/if}
      </div>
    </div>
  </section>
{/if}

<style>
  .results {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-6);
    width: min(100%, 56rem);
    margin-inline: auto;
    padding: 0 var(--space-1) var(--space-4);
  }
  .results > .stack {
    flex: 1 1 20rem;
    min-width: 0;
  }
  hgroup {
    width: 100%;
    text-align: center;
  }
  hgroup p {
    max-width: 34rem;
    margin-inline: auto;
    text-wrap: balance;
  }
  h2 {
    font-size: clamp(1.75rem, 5vw, 2.5rem);
  }
  .extras {
    justify-content: center;
    gap: 0;
  }
</style>
