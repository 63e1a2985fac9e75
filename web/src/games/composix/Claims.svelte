<!-- @component A button for each seat here that may start the countdown without handing a sentence in. -->
<script lang="ts">
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import type { ComposixView } from "../../protocol";
  import ChallengeButton from "./ChallengeButton.svelte";

  let { table, game }: { table: Table; game: ComposixView } = $props();
  const id = $props.id();
  const seats = $derived(table.mySeats.filter((seat) => game.players[seat]?.may.includes("claim")));
  const shared = $derived(table.mySeats.length > 1);
  // A player who is thinking on this same device should not have to watch the wait run down.
  const early = $derived(shared && seats.length > 0 && table.now < (game.challenge_from ?? 0));
</script>

{#if seats.length > 0 && !early}
  <div class={{ shared }} role="group" aria-labelledby={id}>
    <p class="hint" {id}>{t("composix.claims")}</p>
    {#each seats as seat (seat)}
      <ChallengeButton
        {table}
        {game}
        blocked={table.halted || table.busy}
        onclick={() => table.play(seat, { type: "Challenge" })}
      >
        {#if shared}<bdi>{table.nameOf(seat)}</bdi>{:else}{t("composix.idea")}{/if}
      </ChallengeButton>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;

    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  .shared {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-top: var(--space-1);
    padding-top: var(--space-2);
    border-top: 2px dashed var(--line);
  }
  p {
    width: 100%;
    line-height: 1.2;
    text-align: center;
  }
</style>
