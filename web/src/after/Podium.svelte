<!-- @component The winners, under a burst of confetti. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { glint } from "../art/shapes";
  import { win } from "../lib/motion";
  import type { Seat } from "../protocol";

  const INKS = ["pink", "yellow", "blue", "accent", "brand"];
  const GOLDEN_ANGLE = 2.4;
  const CONFETTI = Array.from({ length: 22 }, (_, index) => {
    const [reach, angle] = [0.5 + index / 46, index * GOLDEN_ANGLE];
    return {
      d: glint(150 * reach * Math.cos(angle), 46 * reach * Math.sin(angle), 4 + (index % 4) * 1.6),
      fill: `var(--${INKS[index % INKS.length]})`,
    };
  });

  let { seats, winners }: { seats: Seat[]; winners: number[] } = $props();
</script>

<div class={["podium", { several: winners.length > 2 }]}>
  <svg viewBox="-160 -55 320 110" aria-hidden="true">
    {#each CONFETTI as shape, index (index)}<path {...shape} />{/each}
  </svg>
  {#each winners as seat, index (seat)}
    <span in:win|global={{ index }}><Avatar {seat} bot={seats[seat]?.bot} /></span>
  {/each}
</div>

<style>
  .podium {
    --avatar: 5rem;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: var(--space-1);
    min-height: 7rem;
  }
  .several {
    --avatar: 3rem;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    animation: burst 700ms cubic-bezier(0.1, 0.9, 0.3, 1);
  }
  span {
    position: relative;
    display: flex;
    border: 4px solid var(--yellow);
    border-radius: 50%;
    box-shadow: var(--shadow);
  }
  @keyframes burst {
    from {
      scale: 0;
    }
  }
</style>
