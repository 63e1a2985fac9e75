<!-- @component All that can be done at a table but play. Each part is for whoever may use it. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Confirm from "../kit/Confirm.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import Modal from "../kit/Modal.svelte";
  import Preferences from "../kit/Preferences.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import { go } from "../lib/route.svelte";
  import { reasonOf, request } from "../net/api";
  import { OWNER, type Table } from "../net/table.svelte";
  import { dropTicket, shelveTicket } from "../net/tickets";
  import type { Command } from "../protocol";
  import Invite from "../seats/Invite.svelte";
  import Seats from "../seats/Seats.svelte";
  import { summary } from "../settings/summary";
  import TableSettings from "../settings/TableSettings.svelte";
  import InForce from "./InForce.svelte";

  let { table, onclose }: { table: Table; onclose: () => void } = $props();
  const { playing, paused, can_take_back, turn, me, game, settings } = $derived(table.view);
  let inviting = $state(false);

  async function order(command: Command) {
    if (await table.run(command)) onclose();
  }

  async function leave() {
    const { ticket } = table;
    const owns = me === OWNER;
    if (!(await table.run({ type: "Leave" })) && !table.gone) return;
    table.close();
    // Whoever made the table keeps their ticket, so that they can still erase it.
    if (owns) shelveTicket(ticket);
    else dropTicket(ticket);
    go("");
  }

  async function erase() {
    const { ticket } = table;
    try {
      await request(`tables/${ticket.code}`, { method: "DELETE", token: ticket.token });
      table.close();
      dropTicket(ticket);
      go("");
      toast(t("menu.erased"), "good");
    } catch (error) {
      toast(say(reasonOf(error)), "bad");
    }
  }
</script>

<Modal title={t("menu.title")} {onclose}>
  <p class="hint">{summary(settings)}</p>
  <InForce {table} />
  {#if table.isHost && (playing || can_take_back)}
    <div class="buttons">
      {#if playing}
        <Button
          icon={paused ? "play" : "pause"}
          onclick={() => order({ type: "Pause", paused: !paused })}
        >
          {t(paused ? "menu.resume" : "menu.pause")}
        </Button>
      {/if}
      <Button
        icon="undo"
        disabled={!can_take_back}
        onclick={() => order({ type: "TakeBack", turn })}
      >
        {t("menu.take_back")}
      </Button>
      {#if playing}
        <Confirm
          icon="flag"
          label={t("menu.end")}
          warning={t("menu.end.warning")}
          onconfirm={() => order({ type: "EndGame" })}
        />
      {/if}
    </div>
  {:else if !table.isHost && me === OWNER}
    <Button icon="crown" onclick={() => order({ type: "MakeHost", member: me })}>
      {t("menu.reclaim")}
    </Button>
  {/if}
  <div class="parts">
    {#if playing || game}
      <Disclosure summary={t("players.title")}><Seats {table} /></Disclosure>
      <Disclosure summary={t("invite.title")} bind:open={inviting}>
        {#if inviting}<Invite {table} />{/if}
      </Disclosure>
      {#if table.isHost}
        <Disclosure summary={t("settings.title")}><TableSettings {table} /></Disclosure>
      {/if}
    {/if}
    <Disclosure summary={t("preferences.title")} open={!playing && !game}>
      <Preferences />
    </Disclosure>
  </div>
  <div class="row exits">
    <Confirm quiet label={t("menu.leave")} warning={t("menu.leave.warning")} onconfirm={leave} />
    {#if me === OWNER}
      <Confirm quiet label={t("menu.erase")} warning={t("menu.erase.warning")} onconfirm={erase} />
    {/if}
  </div>
</Modal>

<style>
  .exits {
    justify-content: space-evenly;
    gap: 0;
  }
  .exits > :global(.button) {
    padding-inline: var(--space-2);
    color: var(--bad);
  }
  .parts > :global(details) {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .parts > :global(details[open]) {
    padding-bottom: var(--space-4);
  }
</style>
