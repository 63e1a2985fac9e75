<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import { ask } from "../net/api";
  import type { QrCode } from "../protocol";

  const QUIET = 4;

  let { text }: { text: string } = $props();
  const drawn = $derived(ask<QrCode>("qr", { body: { text } }));

  const outline = (rows: string[]) =>
    rows
      .flatMap((row, y) =>
        Array.from(
          row.matchAll(/1+/g),
          (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`,
        ),
      )
      .join("");
</script>

<div>
  {#await drawn then { rows }}
    {const side = $derived(rows.length + 2 * QUIET)}
    <svg viewBox="{-QUIET} {-QUIET} {side} {side}" role="img" aria-label={t("invite.qr")}>
      <path d={outline(rows)} shape-rendering="crispEdges" />
    </svg>
  {:catch}
    <p class="hint">{t("net.unreachable")}</p>
  {/await}
</div>

<style>
  div {
    flex: none;
    width: var(--qr, clamp(8.5rem, 38vw, 11rem));
    max-width: 100%;
    aspect-ratio: 1;
  }
  svg {
    display: block;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: white;
    fill: var(--plum);
    forced-color-adjust: none;
  }
</style>
