<!-- @component Letters laid out as cards, to illustrate. `*` is a star and `!` a firecracker. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import type { Look } from "./cards";

  const LOOKS: Look[] = ["purple", "blue", "yellow", "pink"];
  const WILD: Record<string, Look> = { "*": "star", "?": "star", "!": "firecracker" };

  interface Props {
    faces: string;
    fanned?: boolean;
    /** The place of a card that stands out. */
    raised?: number;
    /** A word under each card. */
    words?: string[];
  }

  let { faces, fanned, raised, words }: Props = $props();
</script>

<span class={["cards", { fanned }]} aria-hidden="true">
  {#each faces as face, place (place)}
    <span class={{ raised: place === raised }} style:--off={place - (faces.length - 1) / 2}>
      <Card card={{ face, look: WILD[face] ?? LOOKS[place % LOOKS.length] ?? "blue" }} decorative />
      {words?.[place]}
    </span>
  {/each}
</span>

<style>
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--card) * 0.12);
  }
  .cards > span {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    font-weight: 700;
  }
  .raised {
    translate: 0 -14%;
  }
  .fanned {
    flex-wrap: nowrap;
    gap: 0;
  }
  .fanned > span {
    margin-inline: calc(var(--card) * -0.16);
    rotate: calc(var(--off) * var(--spread, 9deg));
    transform-origin: 50% 130%;
    transition: rotate 250ms;
  }
</style>
