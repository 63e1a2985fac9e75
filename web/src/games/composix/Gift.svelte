<!-- @component The players to whom a seat can give its firecracker. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import type { ComposixView } from "../../protocol";

  let { table, game, seat }: { table: Table; game: ComposixView; seat: number } = $props();
  const others = $derived([...game.players.entries()].filter(([other]) => other !== seat));
  const blocked = $derived(table.halted || table.busy);
</script>

<div class="gift">
  {#each others as [to, { pile: count }] (to)}
    <Button
      aria-label={t("composix.give", { name: table.nameOf(to), count })}
      aria-disabled={blocked}
      onclick={() => blocked || table.play(seat, { type: "Give", to })}
    >
      <Avatar seat={to} bot={table.view.seats[to]?.bot} />
      <span>
        <bdi>{table.nameOf(to)}</bdi>
        <small>{t("card.count", { count })}</small>
      </span>
    </Button>
  {/each}
</div>

<style>
  .gift {
    --avatar: 2.25rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.25rem, 100%), 1fr));
    gap: var(--space-2);
  }
  span {
    min-width: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
