<!-- @component A button for each seat here that may start the countdown without handing a sentence in. -->
<script lang="ts">
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import type { ComposixView } from "../../protocol";
  import ChallengeButton from "./ChallengeButton.svelte";

  let { table, game }: { table: Table; game: ComposixView } = $props();
  const seats = $derived(table.mySeats.filter((seat) => game.players[seat]?.may.includes("claim")));
  // The player who is thinking on this same device should not have to watch the wait run down.
  const hidden = $derived(
    table.mySeats.length > 1 && game.challenge_from !== null && table.now < game.challenge_from,
  );
</script>

{#if seats.length > 0 && !hidden}
  <div class="row" role="group" aria-label={t("composix.challenge")}>
    {#each seats as seat (seat)}
      <ChallengeButton
        {table}
        {game}
        blocked={table.halted || table.busy}
        onclick={() => table.play(seat, { type: "Challenge" })}
      >
        {t("composix.claim", { name: table.nameOf(seat) })}
      </ChallengeButton>
    {/each}
  </div>
{/if}

<style>
  .row {
    --gap: var(--space-2);
    justify-content: center;
  }
</style>
