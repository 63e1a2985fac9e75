<!-- @component Asks which letter a star or a firecracker stands for. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import Button from "../../kit/Button.svelte";
  import Modal from "../../kit/Modal.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Card as CardValue } from "../../protocol";
  import { lettersIn, type Tile } from "./layout";

  interface Props {
    card: CardValue;
    /** The letters of the word that it could replace. */
    tiles: Tile[];
    penalty: number;
    onadd: (letter: string) => void;
    onreplace: (tile: Tile) => void;
    onclose: () => void;
  }

  let { card, tiles, penalty, onadd, onreplace, onclose }: Props = $props();
  const id = $props.id();

  function onkeydown(event: KeyboardEvent) {
    const [typed, more] = lettersIn(event.key);
    if (!typed || more || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onadd(typed.letter);
  }
</script>

<svelte:window {onkeydown} />

<Modal title={t(`longwordix.wild.${card.look}`)} {onclose}>
  <div class="about">
    <Card {card} decorative />
    <p>{t(`longwordix.wild.${card.look}.about`, { points: penalty })}</p>
  </div>
  <div class="letters" role="group" aria-label={t("longwordix.wild.add")}>
    {#each "ABCDEFGHIJKLMNOPQRSTUVWXYZ" as letter (letter)}
      <Button onclick={() => onadd(letter)}>{letter}</Button>
    {/each}
  </div>
  {#if tiles.length > 0}
    <p class="label" {id}>{t("longwordix.wild.replace")}</p>
    <div class="letters" role="group" aria-labelledby={id}>
      {#each tiles as tile (tile.key)}
        <Button
          label={t("longwordix.wild.in_place", { letter: tile.letter })}
          onclick={() => onreplace(tile)}
        >
          {tile.letter}
        </Button>
      {/each}
    </div>
  {/if}
</Modal>

<style>
  .about {
    --card: 2.75rem;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.3;
  }
  .letters {
    --target: 2.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    gap: var(--space-2) 4px;
  }
  .letters :global(.button) {
    min-height: 3rem;
    padding: 0;
    font: 700 1.5rem / 1 var(--font-text);
  }
</style>
