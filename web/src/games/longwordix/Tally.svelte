<!-- @component A player's cards left, ABCD cards and score. -->
<script lang="ts">
  import AbcdCard from "../../art/AbcdCard.svelte";
  import CardBack from "../../art/CardBack.svelte";
  import { t } from "../../lib/messages.svelte";
  import { win } from "../../lib/motion";
  import type { PlayerView } from "../../protocol";
  import { signed } from "./points";

  let { player }: { player: PlayerView } = $props();
  const { hand, draw, abcd, score } = $derived(player);
  // The cards still held cost points only at the end: until then they would just be noise.
  const points = $derived(score.abcd + score.discards + score.firecrackers);
  const name = $derived(
    [
      t("longwordix.tally", { hand, draw }),
      t("longwordix.abcd_won", { count: abcd }),
      t("longwordix.points", { points: signed(points) }),
    ].join(", "),
  );
</script>

<span class="tally" role="img" aria-label={name} title={name}>
  <span><CardBack decorative /> {hand + draw}</span>
  <span class="won">
    {#each { length: abcd }, index (index)}<span in:win><AbcdCard decorative /></span>{/each}
  </span>
  {#if points}<b>{signed(points)}</b>{/if}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  .tally {
    --card: 0.85em;
    flex-wrap: wrap;
    gap: 0 0.3em;
    font-family: var(--font-display);
    font-weight: 500;
  }
  .won {
    gap: 1px;
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
