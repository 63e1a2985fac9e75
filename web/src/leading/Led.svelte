<!-- @component Tells every player that a table is led, and cheers each word of the leader's list. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../art/Icon.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { chime } from "../lib/sound";
  import { OWNER, type Table } from "../net/table.svelte";
  import type { Message } from "../protocol";

  const CHEER_MS = 4000;

  let { table }: { table: Table } = $props();
  const { news, news_count, members, me } = $derived(table.view);
  const name = $derived(members.find(({ id }) => id === OWNER)?.name ?? "");
  let cheers = $state.raw<Message[]>([]);
  let heard = untrack(() => news_count);
  let timer: number | undefined;

  $effect(() => {
    const fresh = news_count > heard ? news.slice(heard - news_count) : [];
    const listed = fresh.filter(({ code }) => code === "news.list_word");
    heard = news_count;
    if (listed.length === 0) return;
    cheers = listed;
    chime("win");
    clearTimeout(timer);
    timer = window.setTimeout(() => (cheers = []), CHEER_MS);
  });

  // A hint that the leader sends must not stay hidden behind the refusal that called for it.
  const hints = $derived(table.view.hints.flatMap(({ shown }) => shown).length);
  $effect(() => {
    if (hints) table.clearSetback();
  });
</script>

{#if me !== OWNER}
  <p class="hint led"><Icon name="eye" /> {t("led.line", { name })}</p>
{/if}
{#if cheers.length > 0}
  <!-- The news is announced already. -->
  <div class="cheer label" aria-hidden="true">
    <Icon name="star" />
    <div>
      {#each cheers as cheer, place (place)}<p>{say(cheer)}</p>{/each}
    </div>
    <Icon name="star" />
  </div>
{/if}

<style>
  .led {
    margin-block: calc(-1 * var(--space-1)) var(--space-1);
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cheer {
    position: fixed;
    z-index: 5;
    inset: var(--space-2) var(--space-2) auto;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: fit-content;
    margin-inline: auto;
    padding: var(--space-3) var(--space-4);
    border: 3px solid var(--plum);
    border-radius: var(--radius-l);
    background: var(--yellow);
    box-shadow: var(--shadow);
    color: var(--plum);
    font-size: var(--text-l);
    text-align: center;
    pointer-events: none;
    animation: pop 450ms cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  .cheer > :global(svg) {
    fill: var(--white);
    animation: twirl 1.2s ease-out;
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
  @keyframes twirl {
    from {
      rotate: -1turn;
    }
  }
</style>
