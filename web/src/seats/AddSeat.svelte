<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import TextField from "../kit/TextField.svelte";
  import type { BotLevel } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import { nameOr } from "../lib/names";
  import { site } from "../net/site.svelte";
  import type { Table } from "../net/table.svelte";
  import type { Command } from "../protocol";
  import BotChoice from "../settings/BotChoice.svelte";

  let { table }: { table: Table } = $props();
  const { seats, settings, members, me, locked } = $derived(table.view);
  const most = $derived(site.welcome.player_counts[settings.options.type]?.[1] ?? 0);
  const seated = $derived(seats.some(({ member }) => member === me));
  let adding = $state<"person" | "bot">();
  let name = $state("");
  let level = $state<BotLevel>("easy");
  const close = () => (adding = undefined);

  function askName() {
    name = seated ? "" : (members.find(({ id }) => id === me)?.name ?? "");
    adding = "person";
  }

  async function add(command: Command) {
    if (await table.run(command)) close();
  }

  const sit = () => add({ type: "Sit", name: nameOr(name, seats.length) });
</script>

{#if seats.length < most && (table.isHost || !locked)}
  <div class="buttons">
    {#if seated}
      <Button icon="plus" label={t("seat.add_person")} onclick={askName}>{t("seat.person")}</Button>
    {:else}
      <Button kind={table.isHost ? "plain" : "primary"} onclick={askName}>{t("join.sit")}</Button>
    {/if}
    {#if table.isHost}
      <Button icon="plus" label={t("seat.add_bot")} onclick={() => (adding = "bot")}>
        {t("seat.bot")}
      </Button>
    {/if}
  </div>
{/if}

{#if adding === "person"}
  <Modal title={t(seated ? "seat.add_person" : "join.sit")} onclose={close}>
    <TextField
      label={t("seat.name")}
      hint={t("seat.name.hint")}
      placeholder={nameOr("", seats.length)}
      autocapitalize="words"
      autofocus
      bind:value={name}
      onenter={sit}
    />
    <Button kind="primary" onclick={sit}>{t("seat.add")}</Button>
  </Modal>
{:else if adding === "bot"}
  <Modal title={t("seat.add_bot")} onclose={close}>
    <BotChoice bind:level />
    <Button kind="primary" onclick={() => add({ type: "AddBot", level })}>{t("seat.add")}</Button>
  </Modal>
{/if}
