<!-- @component A game of Longwordix, for a player, a shared device or a watcher. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../../art/Icon.svelte";
  import Button from "../../kit/Button.svelte";
  import Modal from "../../kit/Modal.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import Coach from "../../pieces/Coach.svelte";
  import { setTaught } from "../../pieces/coaching.svelte";
  import Hints from "../../pieces/Hints.svelte";
  import Players from "../../pieces/Players.svelte";
  import Setback from "../../pieces/Setback.svelte";
  import type { Hint, LongwordixView } from "../../protocol";
  import Cover from "./Cover.svelte";
  import Desk from "./Desk.svelte";
  import { Draft } from "./draft.svelte";
  import Dragged from "./Dragged.svelte";
  import Felt from "./Felt.svelte";
  import History from "./History.svelte";
  import { isAnchor } from "./layout";
  import Piles from "./Piles.svelte";
  import Place from "./Place.svelte";
  import Tally from "./Tally.svelte";

  let { table, game }: { table: Table; game: LongwordixView } = $props();

  const drafts = untrack(() => game.players.map((_, seat) => new Draft(table, seat, () => game)));
  const draft = $derived(
    drafts.find(({ seat }) => seat === game.seat && table.mySeats.includes(seat)),
  );
  const mayMove = $derived(draft?.seat === game.to_move && !table.halted);
  const names = $derived(table.view.seats.map((seat) => seat.name));
  const lang = $derived(table.view.settings.lang);
  const hints = $derived(table.view.hints.find(({ seat }) => seat === game.to_move));
  const hint = $derived(hints?.shown.at(-1));
  const refused = $derived(draft !== undefined && table.setback?.seat === draft.seat);
  const anchor = $derived(draft?.tiles.find(isAnchor));
  const shared = $derived(table.mySeats.length > 1);
  let desk = $state<Desk>();
  let showsHistory = $state(false);

  const lesson = $derived.by(() => {
    if (draft?.way) return "play";
    if (anchor) return "hand";
    return draft?.tiles.length ? "table" : "start";
  });

  // A word leaves its draft only once it is on the table: it may have had to wait for a vote.
  // It leaves before the tray is drawn again, or its cards would fly off as missing ones.
  let seen = untrack(() => game.history.length);
  $effect.pre(() => {
    const turns = game.history.slice(seen);
    seen = game.history.length;
    untrack(() => {
      for (const { seat, word } of turns) {
        if (!word || !table.mySeats.includes(seat)) continue;
        drafts[seat]?.played(word);
        setTaught("longwordix");
      }
    });
  });

  // With open hands there is nothing to cover.
  const uncovers = $derived(
    shared && table.view.hands && !draft && table.mySeats.find((seat) => seat === game.to_move),
  );
  $effect(() => {
    if (typeof uncovers === "number") untrack(() => table.look(uncovers));
  });

  // Those who vote on a shared device must not see the hand of the one who asks.
  const votes = $derived(shared && !table.view.hands && table.view.vote !== null);
  $effect(() => {
    if (votes) untrack(() => table.look(null));
  });

  function use({ answer, place }: Hint) {
    if (!draft) return;
    draft.text = "";
    draft.text = answer;
    const top = game.piles[place ?? -1]?.top;
    const tile = draft.tiles.find(({ letter }) => letter === top?.letter);
    if (tile) draft.pin(tile, top?.card);
  }
</script>

<div class="board">
  <div class="play">
    <Players {table}>
      {#snippet detail(seat)}
        {#if game.players[seat]}<Tally player={game.players[seat]} />{/if}
      {/snippet}
    </Players>

    <Felt
      {game}
      {names}
      {lang}
      roomy={table.mySeats.length === 0}
      cramped={game.players.length > 2 && (refused || hint !== undefined)}
    >
      <Piles
        {game}
        chosen={anchor && (anchor.pile ?? game.piles.length)}
        possible={draft?.ways.map((way) => way.pile)}
        hinted={hint?.place}
        pick={draft && ((pile, at) => desk?.pickPile(pile, at))}
      />
      {#snippet more()}
        <button
          type="button"
          class="bare more"
          aria-label={t("longwordix.history")}
          title={t("longwordix.history")}
          onclick={() => (showsHistory = true)}
        >
          <Icon name="forward" />
        </button>
      {/snippet}
    </Felt>

    <div class={["message", { refused }]}>
      {#if refused}<Setback {table} />{/if}
      <!-- Hidden rather than removed, so that nothing is announced again after a refusal. -->
      <div hidden={refused}>
        {#if hints && hint}
          <Hints {table} seat={hints.seat} onuse={mayMove ? use : undefined} />
        {:else if mayMove}
          <Coach game="longwordix" text={t(`longwordix.coach.${lesson}`)} />
        {/if}
      </div>
    </div>

    <Place {table} {game} seat={draft?.seat}>
      {#if draft}
        {#key draft}<Desk {table} {game} {draft} {mayMove} bind:this={desk} />{/key}
        {#if shared && !table.view.hands}
          <span class="hide">
            <Button
              icon="hidden"
              label={t("longwordix.cover.hide")}
              onclick={() => table.look(null)}
            />
          </span>
        {/if}
      {:else if shared}
        <Cover {table} {game} />
      {/if}
    </Place>
  </div>

  <section class="panel history" aria-label={t("longwordix.history")}>
    <div class="stack">
      <h2>{t("longwordix.history")}</h2>
      <History {game} {names} {lang} />
    </div>
  </section>
</div>

{#if showsHistory}
  <Modal title={t("longwordix.history")} onclose={() => (showsHistory = false)}>
    <History {game} {names} {lang} />
  </Modal>
{/if}
<Dragged />

<style>
  .board {
    display: flex;
    flex: 1;
    gap: var(--space-4);
  }
  .play {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: clamp(4px, 0.8dvh, 12px);
    min-width: 0;
  }
  .message {
    --target: 2.25rem;
    width: min(100%, 44rem);
    margin-inline: auto;
    font-size: clamp(0.875rem, 4vw, 1.125rem);
  }
  .message:not(:has(> * > :global(*))) {
    display: none;
  }
  /* With the keyboard open, only a refusal comes between the piles and the word. */
  @media (height < 30rem) {
    .message:not(.refused) {
      order: -1;
    }
  }
  .more {
    align-items: center;
    justify-content: center;
    min-width: 2rem;
    min-height: 2rem;
    margin-right: -0.4em;
    color: var(--brand);
  }
  .hide {
    --target: 2.25rem;
    position: absolute;
    inset: -1.25rem var(--space-2) auto auto;
  }
  @media (width < 66rem) {
    .history:not(:has(:global(dialog))) {
      display: none;
    }
  }
  .history {
    position: relative;
    flex: 0 0 15rem;
  }
  @media (width >= 66rem) {
    .more {
      display: none;
    }
  }
  .history > div {
    --gap: var(--space-2);
    position: absolute;
    inset: 0;
    padding: var(--space-4);
    overflow-y: auto;
  }
</style>
