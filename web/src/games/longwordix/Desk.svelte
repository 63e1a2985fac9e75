<!-- @component Where a player makes a word: by tapping, dragging or typing, all in step. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { cardName } from "../../art/cards";
  import Button from "../../kit/Button.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { say, t } from "../../lib/messages.svelte";
  import { announce } from "../../lib/notices.svelte";
  import { chime } from "../../lib/sound";
  import type { Table } from "../../net/table.svelte";
  import type { Card, LongwordixView } from "../../protocol";
  import type { Draft } from "./draft.svelte";
  import Hand from "./Hand.svelte";
  import { isAnchor, isWild, type Tile } from "./layout";
  import Tools from "./Tools.svelte";
  import Tray from "./Tray.svelte";
  import WildPicker from "./WildPicker.svelte";

  interface Props {
    table: Table;
    game: LongwordixView;
    draft: Draft;
    mayMove: boolean;
  }

  let { table, game, draft, mayMove }: Props = $props();
  const id = $props.id();
  let input = $state<HTMLInputElement>();
  let arranging = $state(false);
  let naming = $state.raw<{ card: Card; at?: number }>();
  const question = $derived(draft.question);

  $effect(() => {
    void question;
    untrack(() => draft.consult());
  });
  onMount(() => chime("deal"));

  // What a sighted player takes in at a glance, as their turn begins.
  const turn = $derived(draft.seat === game.to_move && table.view.turn);
  $effect(() => {
    if (turn !== false) untrack(tellCards);
  });

  function tellCards() {
    const tops = game.piles.map(({ top }) => top.letter).join(", ");
    const hand = draft.hand.map((card) => (isWild(card) ? cardName(card) : card.face)).join(", ");
    announce(t("longwordix.glance", { tops, hand }));
  }

  const prompt = $derived(
    arranging ? "" : t(mayMove ? "longwordix.word.empty" : "longwordix.word.waiting"),
  );
  const note = $derived.by(() => {
    const { way, top, refusal, overlooked } = draft;
    if (arranging) return t("longwordix.arrange.how");
    if (overlooked || table.setback) return "";
    if (!way || !top) return refusal ? say(refusal) : "";
    const code = way.table_at === null ? "longwordix.note.new_pile" : "longwordix.note.pile";
    return t(code, { pile: way.pile + 1, top: top.letter, points: game.penalty });
  });

  function changed() {
    naming = undefined;
    chime("tap");
    const letters = draft.tiles.map((tile) => tile.letter).join(" ");
    announce(letters ? t("longwordix.word.now", { letters }) : t("longwordix.word.cleared"));
  }

  function takeBack(tile: Tile) {
    draft.remove(tile);
    changed();
  }

  function add(card: Card, letter: string, at?: number) {
    // A word goes on one pile: the card that showed another one makes way.
    const other = draft.tiles.find(isAnchor);
    const anchors = card.look === "firecracker" || game.hand.every(({ id }) => id !== card.id);
    draft.add(card, letter, at);
    if (anchors && other) release(other);
    changed();
  }

  /** A letter keeps its place if it was typed, or if the hand has a card for it. */
  function release(tile: Tile) {
    const spare = game.hand.some((card) => card.face === tile.letter && !draft.tileOf(card));
    if (spare || tile.pin === undefined) draft.pin(tile);
    else draft.remove(tile);
  }

  function replace(tile: Tile, card: Card) {
    if (card.look === "firecracker")
      for (const each of draft.tiles.filter(isAnchor)) draft.pin(each);
    draft.pin(tile, card);
    changed();
  }

  function pickCard(card: Card, at?: number, letter = isWild(card) ? "" : card.face) {
    const tile = draft.tileOf(card);
    if (tile && at === undefined) takeBack(tile);
    else if (tile) draft.move(tile, at ?? 0);
    else if (letter) add(card, letter, at);
    else naming = { card, at };
  }

  /** A pile that would take the word as it stands is chosen; any other lends its letter. */
  export function pickPile(pile: number, at?: number) {
    const top = game.piles[pile]?.top;
    const anchor = draft.tiles.find(isAnchor);
    const way = draft.ways.find((each) => each.pile === pile);
    const isOther = anchor ? (anchor.pile ?? game.piles.length) !== pile : !top;
    // A pile that was only suggested is confirmed, rather than taken out of the word.
    if (way && at === undefined && (isOther || (anchor && anchor.pin === undefined))) {
      draft.follow(way);
      return changed();
    }
    const firecrackers = game.hand.filter((card) => card.look === "firecracker");
    const card = top?.card ?? firecrackers.find((each) => draft.tileOf(each)) ?? firecrackers[0];
    if (card) pickCard(card, at, top?.letter);
  }

  function clear() {
    draft.text = "";
    changed();
  }

  async function play() {
    if (await table.play(draft.seat, await draft.finish())) chime("lay");
  }

  function stepTop(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { top, topChoices } = draft;
    if (!step || event.isComposing || !top) return;
    event.preventDefault();
    draft.top = topChoices.at((topChoices.indexOf(top) + step) % topChoices.length) ?? top;
    announce(note);
  }

  /** A phone's keyboard has opened: all the room that is left goes to the cards above the field. */
  function onresize() {
    if (document.activeElement === input) input.scrollIntoView({ block: "end" });
  }

  /** Typing goes to the word from anywhere on the page. */
  function onkeydown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || !(target instanceof Element)) return;
    if (target.closest("input[type=text], textarea, select") || document.querySelector(":modal"))
      return;
    if (/^(\p{L}|Dead|Backspace)$/u.test(key)) input?.focus();
    else if (key === "Enter" && draft.text && target.matches("body, h2, [type=radio]")) void play();
  }
</script>

<svelte:window {onkeydown} {onresize} />

<div class="desk">
  <Tray {draft} {takeBack} {prompt} lastPile={game.history.at(-1)?.pile}>
    <p {id}>{note}</p>
    {#if draft.overlooked}
      <Button onclick={() => draft.overlooked && draft.follow(draft.overlooked)}>
        {t("longwordix.use_pile", { letter: game.piles[draft.overlooked.pile]?.top.letter ?? "" })}
      </Button>
    {/if}
  </Tray>
  <Hand {draft} {arranging} pick={pickCard} />
  <div class="controls">
    <div class="entry">
      <div class="field">
        <TextField
          label={t("longwordix.word")}
          hideLabel
          placeholder={t("longwordix.word.type")}
          lang={table.view.settings.lang}
          maxlength={40}
          enterkeyhint="go"
          title={t("longwordix.word.keys")}
          aria-describedby="{id} {id}-keys"
          bind:value={draft.text}
          bind:input
          onenter={play}
          onkeydown={stepTop}
        />
        <p hidden id="{id}-keys">{t("longwordix.word.keys")}</p>
        <Button kind="quiet" icon="close" label={t("longwordix.word.clear")} onclick={clear} />
      </div>
      <Button
        kind={draft.way ? "primary" : "plain"}
        icon="check"
        aria-disabled={!mayMove}
        aria-describedby={id}
        onclick={play}
      >
        {t("longwordix.play")}
      </Button>
    </div>
    <Tools {table} {game} {draft} {mayMove} bind:arranging />
  </div>
</div>

{#if naming}
  <WildPicker
    card={naming.card}
    tiles={draft.tiles}
    penalty={game.penalty}
    onadd={(letter) => naming && add(naming.card, letter, naming.at)}
    onreplace={(tile) => naming && replace(tile, naming.card)}
    onclose={() => (naming = undefined)}
  />
{/if}

<style>
  .desk {
    --tallest: clamp(2rem, 10.5dvh, 9rem);
    display: grid;
    grid-template-columns: 100%;
    gap: clamp(4px, 1dvh, 14px);
    max-width: 56rem;
    margin-inline: auto;
    container-type: inline-size;
  }
  p + :global(.button) {
    min-height: 2.25rem;
    padding-block: 0;
  }
  .controls,
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
  }
  .entry {
    flex: 1.3 1 19rem;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding-bottom: 3px;
  }
  .entry > :global(.button) {
    flex: 1 0 auto;
    padding-inline: 0.7em;
    font-size: 1.25rem;
  }
  .field {
    position: relative;
    flex: 6 1 8rem;
  }
  .field :global(input) {
    padding-right: var(--target);
    scroll-margin-bottom: 4px;
  }
  .field > :global(.button) {
    position: absolute;
    inset: 0.125rem 0.125rem auto auto;
  }
  @media (height < 30rem) {
    .desk {
      --tallest: clamp(2.25rem, 11dvh, 3rem);
    }
  }
</style>
