<!-- @component Cards strewn along both sides of a page, where a wide screen has room. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import type { Look } from "./cards";

  /** A face and its look, then how far in and down it lies, in percent, and its tilt. */
  const STREWN: [string, Look, number, number, number][] = [
    ["G", "pink", 4, 17, -16],
    ["E", "yellow", 9.5, 26, 12],
    ["*", "star", 2.5, 55, 9],
    ["B", "blue", 10, 74, -10],
    ["R", "purple", 8, 19, 14],
    ["!", "firecracker", 3, 44, -13],
    ["O", "yellow", 10, 66, -7],
    ["K", "pink", 4.5, 75, 15],
  ];
</script>

<div aria-hidden="true">
  {#each STREWN as [face, look, inset, top, tilt], index (index)}
    <span
      class={{ right: index >= STREWN.length / 2 }}
      style:--inset="{inset}%"
      style:top="{top}%"
      style:rotate="{tilt}deg"
    >
      <Card card={{ face, look }} decorative />
    </span>
  {/each}
</div>

<style>
  div {
    --card: 6vw;
    position: fixed;
    z-index: -1;
    inset: 0;
  }
  span {
    position: absolute;
    left: var(--inset);
  }
  .right {
    right: var(--inset);
    left: auto;
  }
  @media (width < 66rem) {
    div {
      display: none;
    }
  }
</style>
