<!-- @component The card that follows the finger, and how the rows make room for it. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { drag } from "./drag.svelte";
</script>

{#if drag.now?.card}
  <div style:--card="{drag.now.width * 1.15}px" style:translate="{drag.now.x}px {drag.now.y}px">
    <Card card={drag.now.card} letter={drag.now.letter} decorative />
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 5;
    inset: calc(var(--card) * -0.9) auto auto calc(var(--card) * -0.5);
    filter: drop-shadow(0 0.6rem 0.4rem var(--shade));
    pointer-events: none;
  }
  :global {
    [data-item],
    [data-card] {
      touch-action: pinch-zoom;
    }
    [data-lifted] {
      opacity: 0.3;
    }
    [data-item][data-gap="before"] > * {
      translate: 14% 0;
    }
    [data-item][data-gap="after"] > * {
      translate: -14% 0;
    }
  }
</style>
