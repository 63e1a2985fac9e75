<!-- @component An animal for each seat, or a robot for each level. Always show a name beside it. -->
<script lang="ts">
  import { ANIMALS, robot } from "./avatars";

  let { seat = 0, bot }: { seat?: number; bot?: string | null } = $props();
  const portrait = $derived(bot ? robot(bot) : (ANIMALS[seat % ANIMALS.length] ?? []));
</script>

<svg viewBox="0 0 64 64" aria-hidden="true">
  {#each portrait as [d, colour, width], index (index)}
    <path
      {d}
      fill={width ? "none" : colour}
      stroke={width ? colour : undefined}
      stroke-width={width}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: var(--avatar, 2.75rem);
    height: var(--avatar, 2.75rem);
    border-radius: 50%;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
</style>
