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
  let ended = $state.raw<ComposixView>();
  let desk: HTMLElement;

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

  $effect(() => {
    for (const seat of table.mySeats) drafts[seat]?.keep();
  });

  const whoMay = (...actions: ComposixPlayerView["may"]) =>
    table.mySeats.filter((seat) => game.players[seat]?.may.some((may) => actions.includes(may)));

  /** A sentence in the making stays on screen while it may yet be needed. */
  const waits = (seat: number) =>
    game.phase !== "helping" &&
    game.challenger !== seat &&
    (seat === game.to_move || drafts[seat]?.secret);

  const able = $derived(whoMay("lay", "give"));
  const acting = $derived(able.length > 0 && !table.halted);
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
  const refused = $derived(table.setback);
  const hintsSeen = $derived(hints?.length ?? 0);
  $effect(() => {
    if (hintsSeen) untrack(() => draft?.pick(hinted));
  });

  function pick(place: Place) {
    chime("tap");
    draft?.pick(place);
    composer?.focus();
  }

  /** When what had the focus goes, it passes to the sentence, or else waits on the heading. */
  const moment = $derived([turn, game.phase, seat, acting, table.halted, !ended].join());
  $effect(() => {
    void moment;
    const idle = document.activeElement?.matches("body, h1, h2");
    if (idle) untrack(() => table.view.vote ?? composer?.focus());
    if (document.activeElement === document.body)
      desk.querySelector("h2")?.focus({ preventScroll: true });
  });

  /** On a small screen, a large table can push the desk out of sight. */
  $effect(() => {
    void [moment, hintsSeen, refused];
    if (acting && desk.offsetHeight < innerHeight) desk.scrollIntoView({ block: "nearest" });
  });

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
    <section class={["desk", { acting }]} aria-label={t("composix.desk")} bind:this={desk}>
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
<HandEnd {table} {game} {names} bind:ended />

<style>
  .board {
    /* The height that the lines may share, then the widths of the cards on the desk. */
    --room: calc(var(--board-height) - 24rem);
    --turned: 2.75rem;
    --smallest: 1.75rem;
    --largest: 2.5rem;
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
    scroll-margin: var(--space-1);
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
      --turned: clamp(4.5rem, 6.5vw, 7rem);
      --smallest: clamp(2.25rem, 2.6vw, 3.25rem);
      --largest: clamp(3.5rem, 4.6vw, 5rem);
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr) clamp(22rem, 37%, 34rem);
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
