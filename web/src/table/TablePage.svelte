<!-- @component Connects to the table in the address, and keeps its ticket up to date. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import { codeIn } from "../lib/codes";
  import { say, t } from "../lib/messages.svelte";
  import { redirect, route } from "../lib/route.svelte";
  import { Table } from "../net/table.svelte";
  import { keepLinkedTicket, keepTicket, stageOf, ticketFor } from "../net/tickets";
  import Reconnecting from "./Reconnecting.svelte";
  import Room from "./Room.svelte";

  const code = codeIn(route()[1] ?? "");
  // A seat's own link leaves its token with the tab.
  const token: string | undefined = history.state?.token ?? ticketFor(code)?.token;
  const table = token ? new Table({ code, token }) : undefined;

  $effect(() => {
    if (!table) return redirect(`join/${code}`);
    void keepLinkedTicket(table.ticket);
    return () => table.close();
  });

  $effect(() => {
    if (table?.gone) {
      if (ticketFor(code)?.token === token) keepTicket({ ...table.ticket, refused: true });
    } else if (table?.ready) {
      const { settings, seats } = table.view;
      const names = seats.map(({ name }) => name);
      const seen = { game: settings.options.type, names, stage: stageOf(table.view) };
      keepTicket({ ...table.ticket, seen: { ...seen, at: Date.now() } });
    }
  });
</script>

<div class="frame">
  {#if table?.gone}
    <TopBar title="Toutilix" />
    <main class="page">
      <div class="panel stack">
        <p role="alert">{say(table.gone)}</p>
        <Button kind="primary" href="#/">{t("kit.home")}</Button>
        <Button href="#/join/{code}">{t("table.join_again")}</Button>
      </div>
    </main>
  {:else if table}
    {#if table.ready}<Room {table} />{:else}<TopBar title="Toutilix" />{/if}
    {#if table.status !== "live"}<Reconnecting />{/if}
  {/if}
</div>

<style>
  main {
    --page: 28rem;
  }
</style>
