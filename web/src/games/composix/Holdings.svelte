<!-- @component A player's cards: those left to lay, the turned one included, and those won. -->
<script lang="ts">
  import CardBack from "../../art/CardBack.svelte";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../lib/messages.svelte";
  import { win } from "../../lib/motion";
  import type { ComposixView } from "../../protocol";

  let { game, seat }: { game: ComposixView; seat: number } = $props();
  const player = $derived(game.players[seat]);
  const moves = $derived(game.to_move === seat);
  const left = $derived((player?.pile ?? 0) + Number(moves && game.card !== null));
  const won = $derived(player?.won ?? 0);
</script>

<p>
  <span role="img" aria-label={t("composix.to_lay", { count: left })}>
    {#key left}<span in:win><CardBack decorative /></span>{/key}{left}
  </span>
  {#if game.hand > 1}
    <span role="img" aria-label={t("composix.won", { count: won })}>
      <Icon name="trophy" />{won}
    </span>
  {/if}
  {#if game.challenger === seat}
    <span role="img" aria-label={t("composix.has_idea")}><Icon name="clock" /></span>
  {:else if game.phase === "helping" && !moves && player?.may.length === 0}
    <span>{t("composix.passed")}</span>
  {/if}
</p>

<style>
  p {
    --card: 0.8em;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.55em;
    font-family: var(--font-display);
    font-weight: 500;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
</style>
