<!-- @component A table at any stage: the lobby, the board or the score sheet, under the top bar. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Results from "../after/Results.svelte";
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Unreachable from "../kit/Unreachable.svelte";
  import Led from "../leading/Led.svelte";
  import { gameName, loadBoard } from "../lib/games";
  import { say, t } from "../lib/messages.svelte";
  import { capitalsWanted } from "../lib/preferences.svelte";
  import type { Table } from "../net/table.svelte";
  import Rules from "../pieces/Rules.svelte";
  import Banners from "./Banners.svelte";
  import Lobby from "./Lobby.svelte";
  import Menu from "./Menu.svelte";
  import { News } from "./news.svelte";
  import OpenHands from "./OpenHands.svelte";

  /** `lobby` replaces the usual one. */
  let { table, lobby }: { table: Table; lobby?: Snippet } = $props();
  const news = new News(untrack(() => table));
  const { game, playing, seats, games } = $derived(table.view);
  const type = $derived(table.view.settings.options.type);
  const board = $derived(loadBoard(type));
  let dialog = $state<"log" | "rules" | "menu">();
  const close = () => (dialog = undefined);

  $effect(() => {
    const seat = game?.seat ?? (news.myTurn ? game?.to_move : undefined);
    capitalsWanted.bySeat = seats[seat ?? -1]?.help.capitals ?? false;
    return () => (capitalsWanted.bySeat = false);
  });

  // Fetched while the players gather. If that fails, it is reported when the game starts.
  $effect(() => void board.catch(() => {}));
</script>

<TopBar title={gameName(type)} alert={news.myTurn ? t("table.your_turn") : undefined}>
  {#if game}
    <Button kind="quiet" icon="clock" label={t("table.log")} onclick={() => (dialog = "log")} />
  {/if}
  <Button kind="quiet" icon="book" label={t("rules.title")} onclick={() => (dialog = "rules")} />
  <Button kind="quiet" icon="menu" label={t("menu.title")} onclick={() => (dialog = "menu")} />
</TopBar>

<main>
  {#if table.view.settings.led}<Led {table} />{/if}
  {#if game?.outcome}
    <Results {table} {game} outcome={game.outcome} />
  {:else if playing}
    <Banners {table} />
    {#await board then Board}
      {#key games}
        {#if game?.type === type}<Board {table} {game} />{/if}
      {/key}
    {:catch}
      <Unreachable />
    {/await}
    <OpenHands {table} />
  {:else if lobby}
    {@render lobby()}
  {:else}
    <Lobby {table} />
  {/if}
</main>

{#if dialog === "log"}
  <Modal title={t("table.log")} onclose={close}>
    <p class="hint">{t("table.log.hint")}</p>
    <ol class="plain-list">
      {#each news.log.toReversed() as message, place (news.log.length - place)}
        <li>{say(message)}</li>
      {/each}
    </ol>
  </Modal>
{:else if dialog === "rules"}
  <Rules game={type} onclose={close} />
{:else if dialog === "menu"}
  <Menu {table} onclose={close} />
{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
