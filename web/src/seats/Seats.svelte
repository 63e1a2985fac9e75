<!-- @component Who is at the table, seated or not, and the ways to add someone. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Icon from "../art/Icon.svelte";
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/messages.svelte";
  import { OWNER, type Table } from "../net/table.svelte";
  import type { Seat } from "../protocol";
  import AddSeat from "./AddSeat.svelte";
  import SeatMenu from "./SeatMenu.svelte";

  let { table }: { table: Table } = $props();
  const { seats, members, me, host, playing } = $derived(table.view);
  const onlookers = $derived(
    members.filter(
      ({ id, present }) => seats.every(({ member }) => member !== id) && (present || id !== OWNER),
    ),
  );
  // By name, since a seat's number changes as the host orders them.
  let editing = $state<string>();
  const edited = $derived(seats.findIndex(({ name }) => name === editing));

  function about({ bot, member, wins }: Pick<Seat, "bot" | "member" | "wins">): string {
    const notes = [
      bot && t("summary.bot", { level: t(`bots.${bot}`) }),
      member === me && t("seat.here"),
      member === host && t("seat.host"),
      members.some(({ id, present }) => id === member && !present) && t("players.away"),
      wins > 0 && t("seat.wins", { count: wins }),
    ];
    return notes.filter(Boolean).join(" · ");
  }
</script>

<ul class="plain-list" aria-label={t("players.title")}>
  {#each seats as seat, number (seat.name)}
    <li>
      <Avatar seat={number} bot={seat.bot} />
      <div>
        <p class="label"><bdi>{seat.name}</bdi></p>
        <p class="hint">{about(seat)}</p>
      </div>
      {#if table.isHost || seat.member === me}
        <Button
          kind="quiet"
          icon="settings"
          label={t("seat.edit", { name: seat.name })}
          onclick={() => (editing = seat.name)}
        />
      {/if}
    </li>
  {/each}
  {#each onlookers as { id, name } (id)}
    <li>
      <span class="eye"><Icon name="eye" /></span>
      <div>
        <p class="label"><bdi>{name}</bdi></p>
        <p class="hint">
          {[t("seat.none"), about({ bot: null, member: id, wins: 0 })].filter(Boolean).join(" · ")}
        </p>
      </div>
      {#if table.isHost && id !== me && id !== OWNER}
        <Button
          kind="quiet"
          icon="close"
          label={t("seat.remove_named", { name })}
          onclick={() => table.run({ type: "Dismiss", member: id })}
        />
      {/if}
    </li>
  {/each}
</ul>
{#if !playing}<AddSeat {table} />{/if}
{#if seats[edited]}
  <SeatMenu {table} number={edited} seat={seats[edited]} onclose={() => (editing = undefined)} />
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }
  .hint {
    line-height: 1.2;
  }
  .eye {
    color: var(--ink-soft);
    text-align: center;
  }
</style>
