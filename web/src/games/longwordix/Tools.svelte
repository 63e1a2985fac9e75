<!-- @component All that a player can do besides making a word. -->
<script lang="ts">
  import Button from "../../kit/Button.svelte";
  import Modal from "../../kit/Modal.svelte";
  import { t } from "../../lib/messages.svelte";
  import { announce } from "../../lib/notices.svelte";
  import { chime } from "../../lib/sound";
  import { cardName } from "../../art/cards";
  import type { Table } from "../../net/table.svelte";
  import HintButton from "../../pieces/HintButton.svelte";
  import type { LongwordixView, Move } from "../../protocol";
  import Discarding from "./Discarding.svelte";
  import type { Draft } from "./draft.svelte";

  interface Props {
    table: Table;
    game: LongwordixView;
    draft: Draft;
    mayMove: boolean;
    arranging: boolean;
  }

  let { table, game, draft, mayMove, arranging = $bindable() }: Props = $props();
  // A question lapses when the turn is taken away.
  let asking = $derived<"discard" | "pass" | undefined>(void mayMove);
  const close = () => (asking = undefined);

  function shuffle() {
    const { hand } = draft;
    const drawn = hand.map((card) => ({ card, lot: Math.random() }));
    const cards = drawn.sort((a, b) => a.lot - b.lot).map(({ card }) => card);
    // A shuffle that changes nothing looks like a broken button.
    draft.hand = cards.every((card, at) => card === hand[at]) ? cards.reverse() : cards;
    chime("deal");
    announce(draft.hand.map((card) => cardName(card)).join(", "));
  }

  function play(move: Move) {
    close();
    void table.play(draft.seat, move);
  }

  function pass() {
    if (!mayMove) return;
    if (game.pass_ends) asking = "pass";
    else play({ type: "Pass" });
  }
</script>

<div class="tools">
  <Button kind="quiet" icon="shuffle" onclick={shuffle}>{t("longwordix.shuffle")}</Button>
  <Button
    kind="quiet"
    icon="settings"
    aria-pressed={arranging}
    onclick={() => (arranging = !arranging)}
  >
    {t("longwordix.arrange")}
  </Button>
  <HintButton {table} seat={draft.seat} begun={draft.text} disabled={!mayMove} />
  <Button
    kind="quiet"
    icon="discard"
    aria-disabled={!mayMove}
    onclick={() => mayMove && (asking = "discard")}
  >
    {t("longwordix.discard")}
  </Button>
  <Button kind="quiet" icon="pass" aria-disabled={!mayMove} onclick={pass}>
    {t("longwordix.pass")}
  </Button>
</div>

{#if asking === "discard"}
  <Discarding
    hand={draft.hand}
    penalty={game.penalty}
    ondiscard={(cards) => play({ type: "Discard", cards })}
    onclose={close}
  />
{:else if asking === "pass"}
  <Modal title={t("longwordix.pass.title")} onclose={close}>
    <p>{t("longwordix.pass.last")}</p>
    {#snippet actions()}
      <Button onclick={close}>{t("longwordix.pass.keep_looking")}</Button>
      <Button kind="danger" icon="pass" onclick={() => play({ type: "Pass" })}>
        {t("longwordix.pass.end")}
      </Button>
    {/snippet}
  </Modal>
{/if}

<style>
  .tools {
    display: flex;
    flex: 1 1 19rem;
    flex-wrap: wrap;
    justify-content: center;
  }
  .tools > :global(button.button) {
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0;
    padding: 0.1rem;
    border-color: transparent;
    box-shadow: none;
    font-size: clamp(0.8125rem, 1.6cqw, 1rem);
  }
  .tools > :global(button.button:not(:hover, [aria-pressed="true"])) {
    background: none;
  }
  .tools > :global(button.button:not(:disabled, [aria-disabled="true"])) {
    color: var(--brand);
  }
  .tools > :global(button.button:is(:disabled, [aria-disabled="true"])) {
    opacity: 0.55;
  }
  .tools :global(svg) {
    font-size: 1.35em;
  }
</style>
