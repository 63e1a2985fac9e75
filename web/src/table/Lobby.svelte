<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import { arrive } from "../lib/focus";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";
  import Invite from "../seats/Invite.svelte";
  import Seats from "../seats/Seats.svelte";
  import { summary } from "../settings/summary";
  import TableSettings from "../settings/TableSettings.svelte";
  import InForce from "./InForce.svelte";
  import StartButton from "./StartButton.svelte";

  let { table }: { table: Table } = $props();
  let editing = $state(false);
</script>

<div class={["lobby", { guest: !table.isHost }]}>
  <section class="panel stack invite">
    <h2>{t("invite.title")}</h2>
    <Invite {table} />
  </section>
  <section class="panel stack">
    <h2 {@attach arrive}>{t("lobby.title")}</h2>
    <Seats {table} />
    <div class="chosen">
      <p class="hint">{summary(table.view.settings)}</p>
      {#if table.isHost}
        <Button kind="quiet" icon="edit" onclick={() => (editing = true)}>
          {t("settings.title")}
        </Button>
      {/if}
    </div>
    <InForce {table} />
    <StartButton {table} label={t("lobby.start")} />
  </section>
</div>

{#if editing && table.isHost}
  <Modal title={t("settings.title")} onclose={() => (editing = false)}>
    <TableSettings {table} />
    <Button kind="primary" onclick={() => (editing = false)}>{t("kit.done")}</Button>
  </Modal>
{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: min(var(--space-5), 3vw);
    width: min(100%, 58rem);
    margin: min(var(--space-5), 1.5vw) auto;
  }
  .guest .invite {
    order: 1;
  }
  .chosen {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-top: var(--space-2);
    border-top: 2px dashed var(--line);
  }
</style>
