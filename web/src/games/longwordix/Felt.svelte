<!-- @component The middle of the table: the piles, the last turn and the small stacks. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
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
    /** With no hand beneath it, the piles take its whole width. */
    roomy?: boolean;
    /** A small screen needs the room for a message: it shows the piles alone. */
    cramped?: boolean;
    /** The piles. */
    children: Snippet;
    /** A button beside the last turn. */
    more?: Snippet;
  }

  let { game, names, lang, roomy, cramped, children, more }: Props = $props();
  const discarder = $derived(game.history.findLast((turn) => turn.faces && !turn.word));
  const lastDiscard = $derived(discarder && game.players[discarder.seat]?.discards.at(-1));
  const discards = $derived(game.players.flatMap((player) => player.discards).length);
  const player = $derived(game.seat === null ? undefined : game.players[game.seat]);
  const turns = $derived(game.history.length);

  function pop(bubble: HTMLElement) {
    if (turns > 0 && !prefersReducedMotion.current) bubble.animate({ scale: [0.6, 1.08, 1] }, 300);
  }
</script>

<section class="felt" aria-label={t("longwordix.table")} data-row="table">
  <div class={["grid", { roomy, cramped }]}>
    <div class="piles">{@render children()}</div>
    <div class="stocks">
      <Stock label={t("longwordix.abcd_left")} count={game.abcd_left}><AbcdCard /></Stock>
    </div>
    <div class="latest">
      {#if turns > 0}
        <div class="bubble" {@attach pop}>
          <TurnLine {game} number={turns - 1} {names} {lang} />
          {@render more?.()}
        </div>
      {/if}
    </div>
    <div class="stocks own">
      {#if lastDiscard}
        <span class="discards">
          <Stock label={t("longwordix.discard_pile")} count={discards}>
            <Card card={lastDiscard} />
          </Stock>
        </span>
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
    gap: 2px 12px;
    padding: 10px 16px 8px;
  }
  .piles {
    position: relative;
    grid-area: piles;
    min-height: var(--piles-height, 4.5rem);
  }
  .stocks {
    --card: clamp(1.75rem, min(6.5cqw, 6.5dvh), 5rem);
    display: flex;
    grid-area: left;
    align-items: end;
    justify-content: center;
    gap: 8px;
  }
  .own {
    grid-area: right;
  }
  /* On a small table they would be taken for a pile to play on: the list of turns shows them. */
  .discards {
    display: none;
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
  }
  @media (width < 30rem) and (height < 50rem) {
    .cramped > :not(.piles, :has(:global(dialog))) {
      display: none;
    }
  }
  /* With the keyboard open, the piles are next to the word. */
  @media (height < 30rem) {
    .grid {
      grid-template: "left latest right" auto "piles piles piles" 1fr / auto minmax(0, 1fr) auto;
      padding-bottom: 0;
    }
  }
  @container (width > 36rem) {
    .discards {
      display: block;
    }
    .grid {
      padding: 16px 24px;
    }
    .grid:not(.roomy) {
      grid-template: "left piles right" 1fr "left latest right" auto / 15cqw minmax(0, 1fr) 15cqw;
    }
    .roomy {
      grid-template-columns: 15cqw minmax(0, 1fr) 15cqw;
    }
    .roomy .latest {
      font-size: min(3.4cqw, 5dvh);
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
