<!-- @component Everyone at the table, and whose turn it is. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Avatar from "../art/Avatar.svelte";
  import Icon from "../art/Icon.svelte";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";

  interface Props {
    table: Table;
    /** A short line under each name, such as a score. */
    detail?: Snippet<[seat: number]>;
  }

  let { table, detail }: Props = $props();
  const { seats, members, game } = $derived(table.view);
  const isAway = (member: number | null) => members.some((m) => m.id === member && !m.present);
</script>

<ul aria-label={t("players.title")} class={{ crowd: seats.length > 4 }}>
  {#each seats as seat, number (number)}
    <li data-seat={number} aria-current={game?.to_move === number ? "true" : undefined}>
      <Avatar seat={number} bot={seat.bot} />
      <div>
        <p class="name">
          <span class="cut"><bdi>{seat.name}</bdi></span>
          {#if !seat.bot && isAway(seat.member)}
            <Icon name="offline" /><span class="visually-hidden">{t("players.away")}</span>
          {/if}
        </p>
        {#if detail}<div class="detail">{@render detail(number)}</div>{/if}
      </div>
      {#if game?.to_move === number}
        <span class="pointer"><span class="visually-hidden">{t("players.to_move")}</span></span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --avatar: clamp(1.875rem, 5vmin, 3rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    margin: 0;
    padding: 0 0 var(--space-1);
    list-style: none;
  }
  .crowd {
    --avatar: clamp(1.375rem, 4vmin, 2.5rem);
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 100%;
    padding: 0.15rem var(--space-3) 0.15rem 0.25rem;
    border: 2px solid var(--line);
    border-radius: 2rem;
    background: var(--surface);
    transition: background 200ms;
  }
  li > div {
    min-width: 0;
  }
  li[aria-current] {
    border-color: var(--accent-edge);
    background: var(--accent-soft);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font: 550 clamp(0.9375rem, 2.2vmin, 1.25rem) / 1.15 var(--font-display);
  }
  .cut {
    max-width: 9em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .detail {
    color: var(--ink-soft);
    font-size: clamp(0.8125rem, 1.9vmin, 1rem);
    line-height: 1.15;
  }
  .pointer {
    position: absolute;
    top: 100%;
    left: calc(50% - 7px);
    border: 7px solid transparent;
    border-top-color: var(--accent-edge);
    border-bottom: 0;
    forced-color-adjust: none;
  }
</style>
