<!-- @component Where a seat types or says its sentence: on its turn, to help, or to challenge. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Button from "../../kit/Button.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { t } from "../../lib/messages.svelte";
  import { announce } from "../../lib/notices.svelte";
  import type { Table } from "../../net/table.svelte";
  import HintButton from "../../pieces/HintButton.svelte";
  import Hints from "../../pieces/Hints.svelte";
  import Setback from "../../pieces/Setback.svelte";
  import type { ComposixView, Hint } from "../../protocol";
  import ChallengeButton from "./ChallengeButton.svelte";
  import type { Draft } from "./draft.svelte";
  import LineUp from "./LineUp.svelte";
  import { cardsAt, hintedSpot, isAt, placeName } from "./places";

  let { table, game, draft }: { table: Table; game: ComposixView; draft: Draft } = $props();

  const id = $props.id();
  const hasMouse = new MediaQuery("pointer: fine");
  let writing: HTMLElement;
  let input = $state<HTMLInputElement>();

  const seat = $derived(draft.seat);
  const { lang } = $derived(table.view.settings);
  const may = $derived(game.players[seat]?.may ?? []);
  const speaks = $derived(game.players[seat]?.speaks && !draft.text);
  const place = $derived(game.places.find((place) => isAt(place, draft.spot)));
  const where = $derived(place ? placeName(game, place) : "");
  const count = $derived(place?.faces.length ?? 0);
  const complete = $derived(draft.preview?.complete ?? false);
  const blocked = $derived(table.halted || table.busy || draft.sending);
  const challenges = $derived(may.includes("challenge"));
  const ownTurn = $derived(seat === game.to_move);
  const lays = $derived(may.includes("lay"));

  // The letters that a sighted player reads off the table, once for each card to lay.
  const begun = $derived(lays && draft);
  $effect(() => {
    if (begun) untrack(() => where && announce(where));
  });
  $effect(() => {
    if (complete) announce(t("composix.fits", { place: where }));
  });

  /** A touch screen's keyboard would hide the table, so it waits to be asked for. */
  export function focus(): void {
    if (hasMouse.current) input?.focus({ preventScroll: true });
  }

  function send() {
    if (blocked || !place) return;
    if (lays || challenges) void draft.send(lays ? "Lay" : "Challenge");
  }

  /** On a shared device, a double tap would give up for the next player too. */
  function giveUp({ detail: taps }: MouseEvent) {
    if (!blocked && taps < 2) void table.play(seat, { type: ownTurn ? "Stuck" : "NoIdea" });
  }

  function use(hint: Hint) {
    draft.text = hint.answer;
    draft.pick(hintedSpot(hint));
    focus();
  }

  function stepPlace(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || event.isComposing || !place) return;
    event.preventDefault();
    draft.pick(game.places.at((game.places.indexOf(place) + step) % game.places.length) ?? place);
    announce(where);
  }

  function keepInSight() {
    if (document.activeElement === input) writing.scrollIntoView({ block: "nearest" });
  }
</script>

<svelte:window onresize={keepInSight} />

<div class="stack">
  <div class="stack writing" bind:this={writing}>
    {#if place}
      <LineUp
        cards={cardsAt(game, place)}
        words={draft.preview?.words}
        midWord={draft.midWord && !table.setback}
        {lang}
      />
    {/if}
    {#if speaks}
      <p class="prompt">{t(place ? "composix.say" : "composix.say_where", { count })}</p>
    {:else}
      <TextField
        label={t("composix.sentence", { name: table.nameOf(seat) })}
        hideLabel
        placeholder={t(place ? "composix.words_needed" : "composix.say_where", { count })}
        aria-describedby={id}
        autocapitalize="sentences"
        enterkeyhint="send"
        {lang}
        bind:value={draft.text}
        bind:input
        onenter={send}
        onkeydown={stepPlace}
        oninput={keepInSight}
      />
      <p hidden {id}>{where}. {t("composix.arrows")}</p>
    {/if}
  </div>
  <Setback {table} />
  <Hints {table} {seat} onuse={speaks ? undefined : use} />
  <div class="row">
    {#if lays}
      <HintButton {table} {seat} begun={draft.text} disabled={table.halted} compact />
      <Button aria-disabled={blocked} onclick={giveUp}>
        {t(ownTurn ? "composix.stuck" : "composix.pass")}
      </Button>
    {:else if draft.secret}
      <Button onclick={() => (draft.secret = false)}>{t("composix.never_mind")}</Button>
    {/if}
    <span class="main">
      {#if challenges}
        <ChallengeButton {table} {game} {blocked} onclick={send}>
          {t("composix.challenge")}
        </ChallengeButton>
      {:else}
        <Button
          kind={complete || speaks ? "primary" : "plain"}
          aria-disabled={blocked || !lays || !place}
          onclick={send}
        >
          {t(speaks ? "composix.confirm" : "composix.lay")}
        </Button>
      {/if}
    </span>
  </div>
</div>

<style>
  .stack,
  .row {
    --gap: var(--space-2);
  }
  .writing {
    scroll-margin-block: var(--space-1);
  }
  .prompt {
    font: 500 1.125rem / 1.25 var(--font-display);
    text-align: center;
    text-wrap: balance;
  }
  .main {
    display: grid;
    flex: auto;
  }
</style>
