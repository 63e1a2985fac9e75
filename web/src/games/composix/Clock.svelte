<!-- @component The time left until a deadline on the game's clock. Make a new one for each deadline. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../lib/messages.svelte";
  import { announce } from "../../lib/notices.svelte";
  import { chime } from "../../lib/sound";
  import type { Table } from "../../net/table.svelte";

  const WARNING_S = 5;

  let { table, until, urgent }: { table: Table; until: number; urgent: boolean } = $props();
  const count = $derived(Math.max(0, Math.ceil((until - table.now) / 1000)));
  const whole = untrack(() => Math.max(1, count));
  const ending = $derived(count <= WARNING_S);

  // Told as it starts, and again as it ends.
  $effect(() => {
    void ending;
    announce(untrack(() => t("composix.seconds_left", { count })));
  });
  $effect(() => {
    if (ending && urgent && count > 0) chime("tick");
  });
</script>

<div
  class={["clock", { urgent, ending }]}
  role="timer"
  aria-label={t("composix.seconds_left", { count })}
>
  <svg viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="17" />
    <circle class="left" cx="20" cy="20" r="17" pathLength="1" style:--gone={1 - count / whole} />
  </svg>
  <span>{count}</span>
</div>

<style>
  .clock {
    --size: calc(var(--card) * 1.3);
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    color: var(--brand);
    font: 600 calc(var(--size) * 0.38) / 1 var(--font-display);
  }
  .urgent {
    color: var(--bad);
  }
  .clock > * {
    grid-area: 1 / 1;
  }
  svg {
    rotate: -90deg;
    fill: none;
    stroke: var(--line);
    stroke-width: 4;
  }
  .left {
    stroke: currentColor;
    stroke-dasharray: 1;
    stroke-dashoffset: calc(-1px * var(--gone));
    transition: stroke-dashoffset 250ms ease-out;
  }
  .urgent.ending {
    animation: beat 500ms ease-in-out infinite alternate;
  }
  /* With a phone's keyboard open, the top of the desk may be out of sight. */
  @media (height < 26rem) {
    .urgent {
      --size: 2.5rem;
      position: fixed;
      z-index: 3;
      top: var(--space-1);
      right: var(--space-1);
      border-radius: 50%;
      background: var(--surface);
      pointer-events: none;
    }
  }
  @keyframes beat {
    to {
      scale: 1.1;
    }
  }
</style>
