<!-- @component Composix as it is played: the table, and the desk of whoever acts on this device. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../../kit/Button.svelte";
  import Choice from "../../kit/Choice.svelte";
  import { t } from "../../lib/messages.svelte";
  import { chime } from "../../lib/sound";
  import type { Table } from "../../net/table.svelte";
  import Coach from "../../pieces/Coach.svelte";
  import { setTaught } from "../../pieces/coaching.svelte";
  import Players from "../../pieces/Players.svelte";
  import Setback from "../../pieces/Setback.svelte";
  import type { ComposixPlayerView, ComposixView, Place } from "../../protocol";
  import Claims from "./Claims.svelte";
  import Composer from "./Composer.svelte";
  import { Draft } from "./draft.svelte";
  import Earlier from "./Earlier.svelte";
  import Felt from "./Felt.svelte";
  import Gift from "./Gift.svelte";
  import HandEnd from "./HandEnd.svelte";
  import Holdings from "./Holdings.svelte";
  import { hintedSpot, isAt } from "./places";
  import { coachingFor } from "./status";
  import Status from "./Status.svelte";

  let { table, game }: { table: Table; game: ComposixView } = $props();

  let holder = $state<HTMLElement>();
  let composer = $state<ReturnType<typeof Composer>>();
  let helper = $state<number>();

  const names = $derived(table.view.seats.map(({ name }) => name));
  const lang = $derived(table.view.settings.lang);
  const turn = $derived(table.view.turn);

  /** Drafts last as long as the turned card, whatever else happens at the table. */
  const drafts = $derived.by(() => {
    void turn;
    return untrack(() => {
      const suggested = { line: game.lines.length - 1, end: "right" } as const;
      return game.players.map(
        ({ speaks }, seat) => new Draft(table, seat, speaks ? undefined : suggested),
      );
    });
  });

  const whoMay = (...actions: ComposixPlayerView["may"]) =>
    table.mySeats.filter((seat) => game.players[seat]?.may.some((may) => actions.includes(may)));

  /** A sentence in the making stays on screen while it may yet be needed. */
  const waits = (seat: number) =>
    game.phase !== "helping" &&
    game.challenger !== seat &&
    (seat === game.to_move || drafts[seat]?.secret);

  const able = $derived(whoMay("lay", "give"));
  const seat = $derived(
    able.find((seat) => seat === helper) ?? able[0] ?? table.mySeats.find(waits),
  );
  const draft = $derived(seat === undefined || !game.places.length ? undefined : drafts[seat]);
  const plotter = $derived(drafts[whoMay("challenge")[0] ?? -1]);

  const hints = $derived(table.view.hints.find((hints) => hints.seat === seat)?.shown);
  const hinted = $derived.by(() => {
    const spot = hintedSpot(hints?.at(-1));
    return game.places.find((place) => isAt(place, spot));
  });
  const hintsSeen = $derived(hints?.length ?? 0);
  $effect(() => {
    if (hintsSeen) untrack(() => draft?.pick(hinted));
  });

  function pick(place: Place) {
    chime("tap");
    draft?.pick(place);
    composer?.focus();
  }

  let saidBefore = untrack(() => game.history.length);
  $effect(() => {
    const fresh = game.history.slice(saidBefore);
    saidBefore = game.history.length;
    if (fresh.length > 0) chime("lay");
    if (fresh.some((said) => table.mySeats.includes(said.seat)))
      untrack(() => setTaught("composix"));
  });
</script>

<div class="board">
  <div class="players">
    <Players {table}>
      {#snippet detail(seat)}<Holdings {game} {seat} />{/snippet}
    </Players>
  </div>
  <Felt
    {game}
    {names}
    {lang}
    from={holder}
    placing={draft && { spot: draft.spot, sending: draft.sending, hinted, pick }}
  />
  <div class="side">
    <section class={["desk", { acting: able.length > 0 }]} aria-label={t("composix.desk")}>
      <Status {table} {game} {seat} bind:holder />
      {#if able.length > 1}
        <Choice
          label={t("composix.who_helps")}
          options={able.map((value) => ({ value, label: table.nameOf(value) }))}
          bind:value={() => seat ?? 0, (chosen) => (helper = chosen)}
        />
      {/if}
      {#if draft}
        {#if seat === game.to_move}<Coach game="composix" text={coachingFor(game, draft)} />{/if}
        <Composer {table} {game} {draft} bind:this={composer} />
      {:else}
        {#if seat !== undefined}
          <Gift {table} {game} {seat} />
        {:else if game.idea}
          <p class="secret">
            {t("composix.your_secret")} <b {lang}>{game.idea.sentence}</b>
          </p>
        {:else if plotter}
          <Button icon="hidden" onclick={() => (plotter.secret = true)}>
            {t("composix.idea")}
          </Button>
        {/if}
        <Setback {table} />
      {/if}
      <Claims {table} {game} />
    </section>
    <Earlier history={game.history} {names} {lang} />
  </div>
</div>
<HandEnd {table} {game} {names} />

<style>
  .board {
    /* The height that the lines may share. */
    --room: calc(var(--board-height) - 24rem);
    --turned: 2.75rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
  }
  .side {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .desk {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    margin-top: var(--space-1);
    padding: var(--space-2) min(var(--space-3), 2.5vw) var(--space-3);
    border: 3px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .acting {
    border-color: var(--accent);
  }
  .secret {
    padding: var(--space-2) var(--space-3);
    border: 2px dashed var(--brand);
    border-radius: var(--radius);
    background: var(--brand-soft);
    overflow-wrap: anywhere;
  }
  .secret b {
    display: block;
    font-size: var(--text-l);
  }
  @media (width >= 56rem) {
    .board {
      --room: calc(var(--board-height) - 9rem);
      --turned: 5.25rem;
      --largest: 3.5rem;
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr) clamp(22rem, 36%, 28rem);
      gap: var(--space-2) var(--space-3);
    }
    .players {
      grid-column: 1 / -1;
    }
    .desk {
      gap: var(--space-3);
      margin: 0;
      padding: var(--space-4);
    }
  }
</style>
