<!-- @component When a new hand is dealt: who won the last one, and the cards that they take. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Avatar from "../../art/Avatar.svelte";
  import Card from "../../art/Card.svelte";
  import CardBack from "../../art/CardBack.svelte";
  import Button from "../../kit/Button.svelte";
  import Modal from "../../kit/Modal.svelte";
  import { t } from "../../lib/messages.svelte";
  import { win } from "../../lib/motion";
  import type { Table } from "../../net/table.svelte";
  import type { ComposixView } from "../../protocol";
  import Sentence from "./Sentence.svelte";

  const WATCHERS_MS = 8000;

  interface Props {
    table: Table;
    game: ComposixView;
    names: string[];
    /** While it is shown, the last that this device saw of the hand that has ended. */
    ended?: ComposixView;
  }

  let { table, game, names, ended = $bindable() }: Props = $props();

  let before = untrack(() => game);

  const close = () => (ended = undefined);

  $effect(() => {
    if (game.hand > before.hand) ended = before;
    // Nobody should lose time on a clock that this hides.
    else if (game.hand < before.hand || game.until !== null) close();
    before = game;
  });

  const watching = $derived(table.mySeats.length === 0);
  $effect(() => {
    if (!ended || !watching) return;
    const timer = setTimeout(close, WATCHERS_MS);
    return () => clearTimeout(timer);
  });

  const takings = $derived(game.players.map((player) => player.takings[game.hand - 2] ?? 0));
  const count = $derived(Math.max(...takings));
  const winner = $derived(count > 0 ? takings.indexOf(count) : undefined);
  const said = $derived(game.history.findLast(({ hand }) => hand === game.hand - 1));
  /** Any that were laid while this device was out of touch are shown face down. */
  const seen = $derived(
    ended?.hand === game.hand - 1
      ? [...ended.lines.flatMap(({ cards }) => cards), ...(ended.places.length ? [ended.card] : [])]
      : [],
  );
</script>

{#if ended}
  <Modal
    title={winner === undefined
      ? t("composix.hand_not_won")
      : t("composix.hand_won", { name: table.nameOf(winner) })}
    onclose={close}
  >
    {#if winner === undefined}
      <p>{t("news.hand_not_won")}</p>
    {:else}
      <div class="cards" aria-hidden="true">
        {#each Array.from({ length: count }, (_, index) => seen[index]) as card, index (index)}
          <span in:win|global={{ index: (index * 12) / count }} style:--tilt={(index % 3) - 1}>
            {#if card}<Card {card} />{:else}<CardBack />{/if}
          </span>
        {/each}
      </div>
      <p class="takes">{t("composix.won", { count })}</p>
      {#if said}
        <div class="last"><Sentence {said} {names} lang={table.view.settings.lang} /></div>
      {/if}
    {/if}
    <ul aria-label={t("composix.so_far")}>
      {#each game.players as { won }, seat (seat)}
        <li class={{ winner: seat === winner }}>
          <Avatar {seat} bot={table.view.seats[seat]?.bot} />
          <bdi>{names[seat]}</bdi>
          <b>{won}</b>
        </li>
      {/each}
    </ul>
    <Button kind="primary" large autofocus onclick={close}>{t("composix.next_hand")}</Button>
  </Modal>
{/if}

<style>
  .cards {
    --card: clamp(2.25rem, 10vw, 2.875rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    padding-right: calc(var(--card) * 0.15);
  }
  .cards span {
    margin-right: calc(var(--card) * -0.15);
    transform: rotate(calc(var(--tilt) * 5deg));
  }
  .takes {
    font: 600 var(--text-l) var(--font-display);
    text-align: center;
  }
  .last {
    text-align: center;
  }
  ul {
    --avatar: 1.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: var(--space-1) var(--space-2);
    margin: 0;
    padding: 0;
    font-family: var(--font-display);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
    border-radius: 2rem;
    background: var(--sunken);
  }
  .winner {
    background: var(--good-soft);
  }
  bdi {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
