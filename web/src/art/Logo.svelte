<!-- @component The name, dealt as cards. It is as wide as `--logo`, or as the room that it has. -->
<script lang="ts">
  import { glint } from "./shapes";

  const LOOKS = ["purple", "yellow", "pink", "blue", "accent", "purple", "yellow", "pink"];
  const TILTS = [-8, 4, -4, 5, -5, 4, -3, 8];
</script>

<svg viewBox="0 0 396 92" role="img" aria-label="Toutilix">
  {#each "Toutilix" as letter, index (index)}
    <g transform="translate({34 + index * 46.5} {index % 2 ? 51 : 45}) rotate({TILTS[index]})">
      <rect x="-24" y="-31" width="49" height="68" rx="9" fill="var(--shade)" />
      <rect
        x="-23"
        y="-32"
        width="46"
        height="64"
        rx="7"
        fill="var(--{LOOKS[index]})"
        stroke="var(--white)"
        stroke-width="3.5"
      />
      <text y="17" fill={LOOKS[index] === "purple" ? "var(--white)" : "var(--plum)"}>{letter}</text>
    </g>
  {/each}
  <path d={glint(385, 11, 10)} fill="var(--accent)" />
</svg>

<style>
  svg {
    width: var(--logo, 24rem);
    max-width: 100%;
    font: 600 48px var(--font-display);
    text-anchor: middle;
    vertical-align: middle;
    user-select: none;
    forced-color-adjust: none;
  }
</style>
