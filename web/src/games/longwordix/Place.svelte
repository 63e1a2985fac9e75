<!-- @component This device's side of the table, under a tab that says whose turn it is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import type { LongwordixView } from "../../protocol";

  interface Props {
    table: Table;
    game: LongwordixView;
    /** Whose cards are showing. */
    seat?: number;
    children: Snippet;
  }

  let { table, game, seat, children }: Props = $props();
  const id = $props.id();
  const seated = $derived(table.mySeats.length > 0);
  const ours = $derived(!table.halted && table.mySeats.some((each) => each === game.to_move));
  const title = $derived.by(() => {
    const name = table.nameOf(game.to_move ?? 0);
    if (table.halted) return t(`longwordix.turn.${table.view.paused ? "paused" : "vote"}`);
    if (ours) return t(`longwordix.turn.${table.mySeats.length > 1 ? "named" : "yours"}`, { name });
    return t("longwordix.turn.theirs", { name });
  });

  // A cover, a vote or a new turn may take away what had the focus. It goes to the heading, where
  // a second press of Enter cannot show anyone's cards.
  let heading: HTMLElement;
  $effect(() => {
    void [seat, table.view, table.setback];
    if (seated && document.activeElement === document.body) heading.focus({ preventScroll: true });
  });
</script>

<section class={{ ours, seated }} aria-labelledby={id}>
  <h2 {id} tabindex="-1" bind:this={heading}>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    display: flow-root;
  }
  .seated {
    margin-top: 0.8rem;
    padding: 0 clamp(5px, 1.4vw, 20px) clamp(2px, 1vw, 12px);
    border: 3px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    transition:
      border-color 200ms,
      box-shadow 200ms;
  }
  h2 {
    width: fit-content;
    max-width: calc(100% - 64px);
    margin: 0 auto;
    padding: 0.15em 0.9em;
    border: 2px solid var(--line);
    border-radius: 1em;
    background: var(--surface);
    font-size: clamp(1rem, 4.5vmin, 2.5rem);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .seated h2 {
    margin-block: -0.85em 3px;
    font-size: clamp(1rem, 2.6vmin, 1.375rem);
  }
  .ours {
    border-color: var(--accent);
    box-shadow: 0 0 1.25rem -0.4rem var(--accent);
  }
  .ours h2 {
    border-color: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
    animation: wake 420ms ease-out;
  }
  @media (height < 30rem) {
    .seated {
      margin-top: 0.4rem;
    }
  }
  @keyframes wake {
    40% {
      scale: 1.18;
    }
  }
</style>
