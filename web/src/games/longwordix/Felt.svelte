<!-- @component The middle of the table: the piles, the last turn and the small stacks. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import AbcdCard from "../../art/AbcdCard.svelte";
  import Card from "../../art/Card.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { LongwordixView } from "../../protocol";
  import Stock from "./Stock.svelte";
  import TurnLine from "./TurnLine.svelte";

  interface Props {
    game: LongwordixView;
    names: string[];
    lang?: string;
    /** The piles. */
    children: Snippet;
    /** A button beside the last turn. */
    more?: Snippet;
  }

  let { game, names, lang, children, more }: Props = $props();
  const discarder = $derived(game.history.findLast((turn) => turn.faces && !turn.word));
  const lastDiscard = $derived(discarder && game.players[discarder.seat]?.discards.at(-1));
  const discards = $derived(game.players.flatMap((player) => player.discards).length);
  const player = $derived(game.seat === null ? undefined : game.players[game.seat]);
</script>

<section class="felt" aria-label={t("longwordix.table")} data-row="table">
  <div class="grid">
    <div class="piles">{@render children()}</div>
    <div class="stocks">
      <Stock label={t("longwordix.abcd_left")} count={game.abcd_left}><AbcdCard /></Stock>
    </div>
    <div class="latest">
      {#key game.history.length}
        {#if game.history.length > 0}
          <div class="bubble">
            <TurnLine {game} number={game.history.length - 1} {names} {lang} />
            {@render more?.()}
          </div>
        {/if}
      {/key}
    </div>
    <div class="stocks own">
      {#if lastDiscard}
        <Stock label={t("longwordix.discard_pile")} count={discards}>
          <Card card={lastDiscard} />
        </Stock>
      {/if}
      {#if player}
        <span data-draw-pile><Stock label={t("longwordix.draw_pile")} count={player.draw} /></span>
      {/if}
    </div>
  </div>
</section>

<style>
  .felt {
    display: grid;
    flex: 1;
    padding: 0;
    container-type: inline-size;
  }
  .grid {
    display: grid;
    grid-template: "piles piles piles" 1fr "left latest right" auto / auto minmax(0, 1fr) auto;
    gap: 0 6px;
    padding: 12px 16px 10px;
  }
  .piles {
    position: relative;
    grid-area: piles;
    min-height: var(--piles-height, 4.75rem);
  }
  .stocks {
    --card: clamp(26px, min(6.5cqw, 6.5dvh), 5rem);
    display: flex;
    grid-area: left;
    align-items: end;
    justify-content: center;
    gap: 8px;
  }
  .own {
    grid-area: right;
  }
  .latest {
    display: flex;
    grid-area: latest;
    align-items: center;
    justify-content: center;
    font-size: clamp(0.875rem, 2cqw, 1.75rem);
  }
  .bubble {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-width: 0;
    min-height: 2.2em;
    padding: 0.15em 0.7em;
    border-radius: 1.1em;
    background: var(--surface);
    box-shadow: 0 2px 0 var(--felt-edge);
    animation: pop 260ms ease-out;
  }
  @keyframes pop {
    from {
      scale: 0.6;
    }
  }
  @container (width > 36rem) {
    .grid {
      grid-template: "left piles right" 1fr "left latest right" auto / 16cqw minmax(0, 1fr) 16cqw;
      padding: 16px 20px;
    }
    .stocks {
      align-items: center;
      gap: 1.5cqw;
    }
    .latest {
      min-height: 2.2em;
    }
  }
  /* Large text on a small screen. */
  @container (width < 16rem) {
    .grid {
      grid-template: "piles piles" 1fr "latest latest" auto "left right" auto / auto 1fr;
    }
    .own {
      flex-wrap: wrap;
      justify-content: end;
    }
  }
</style>
