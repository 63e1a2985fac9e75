<!-- @component Chooses cards to discard, and says what they cost before they go. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { cardName } from "../../art/cards";
  import Button from "../../kit/Button.svelte";
  import Modal from "../../kit/Modal.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Card as CardValue } from "../../protocol";

  interface Props {
    hand: CardValue[];
    penalty: number;
    ondiscard: (cards: number[]) => void;
    onclose: () => void;
  }

  let { hand, penalty, ondiscard, onclose }: Props = $props();
  let chosen = $state<number[]>([]);
  const count = $derived(chosen.length);

  function toggle(id: number) {
    chosen = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
  }
</script>

<Modal title={t("longwordix.discard.title")} {onclose}>
  <div class="cards">
    {#each hand as card (card.id)}
      <button
        type="button"
        class="bare"
        aria-pressed={chosen.includes(card.id)}
        onclick={() => toggle(card.id)}
      >
        <span class="visually-hidden">{cardName(card)}</span>
        <Card {card} chosen={chosen.includes(card.id)} decorative />
      </button>
    {/each}
  </div>
  <p role="status" class={{ cost: count }}>
    {count
      ? t("longwordix.discard.cost", { count, points: count * penalty })
      : t("longwordix.discard.each", { points: penalty })}
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>{t("longwordix.discard.keep")}</Button>
    <Button kind="danger" icon="discard" disabled={!count} onclick={() => ondiscard(chosen)}>
      {t("longwordix.discard")}
    </Button>
  {/snippet}
</Modal>

<style>
  .cards {
    --card: min(20vw, 5rem);
    display: grid;
    grid-template-columns: repeat(3, auto);
    justify-content: center;
    gap: var(--space-4);
    padding-top: var(--space-2);
  }
  p {
    text-align: center;
  }
  .cost {
    color: var(--bad);
    font-weight: 700;
  }
</style>
