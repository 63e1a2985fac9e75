<!-- @component The host says who starts, and deals. The others see whom they are waiting for. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import { t } from "../lib/messages.svelte";
  import { site } from "../net/site.svelte";
  import type { Table } from "../net/table.svelte";

  let { table, label }: { table: Table; label: string } = $props();
  const { seats, members, host, games, settings } = $derived(table.view);
  const least = $derived(site.welcome.player_counts[settings.options.type]?.[0] ?? 0);
  const hostName = $derived(members.find(({ id }) => id === host)?.name ?? "");
  let chosen = $state<string>();
  // Unless the host picks someone, the first turn goes round from game to game.
  const first = $derived.by(() => {
    const seat = seats.findIndex(({ name }) => name === chosen);
    return seat >= 0 ? seat : games % seats.length;
  });
</script>

{#if !table.isHost}
  <p class="label">{t("lobby.waiting", { name: hostName })}</p>
{:else if seats.length < least}
  <p class="label">{t("lobby.too_few", { count: least })}</p>
{:else}
  <Choice
    label={t("lobby.first")}
    options={seats.map(({ name }, value) => ({ value, label: name }))}
    bind:value={() => first, (seat) => (chosen = table.nameOf(seat))}
  />
  <Button kind="primary" large icon="play" onclick={() => table.run({ type: "Start", first })}>
    {label}
  </Button>
{/if}

<style>
  p {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
    text-wrap: balance;
  }
</style>
