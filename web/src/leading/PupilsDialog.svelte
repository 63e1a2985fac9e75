<!-- @component Who is in the group, and who sits where. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import Confirm from "../kit/Confirm.svelte";
  import Modal from "../kit/Modal.svelte";
  import { t } from "../lib/messages.svelte";
  import type { GroupCommand } from "../protocol";
  import type { Group } from "./group.svelte";
  import ListField from "./ListField.svelte";
  import Select from "./Select.svelte";

  let { group, onclose }: { group: Group; onclose: () => void } = $props();
  const { pupils, plays_at, most_seats } = $derived(group.view);
  const sizes = $derived(Array.from({ length: most_seats - 1 }, (_, at) => at + 2));
  const withRoom = $derived(
    pupils
      .map(({ table }) => table)
      .filter((table, at, all) => all.indexOf(table) === at)
      .filter((table) => group.pupilsAt(table).length < most_seats)
      .toSorted((a, b) => a - b),
  );
  let names = $state("");
  let size = $state(4);

  async function order(command: GroupCommand) {
    if (!group.busy && (await group.do(command))) onclose();
  }
</script>

<Modal title={t("lead.roster")} {onclose}>
  <ListField kind="names" list="names" bind:text={names} />
  <Button kind="primary" icon="plus" onclick={() => order({ type: "AddPupils", names })}>
    {t("lead.add")}
  </Button>
  <hr />
  <Select
    label={t("lead.own_seat")}
    options={[
      { value: 0, label: t("lead.own_seat.none") },
      ...withRoom.map((number) => ({ value: number, label: t("lead.table", { number }) })),
    ]}
    bind:value={
      () => plays_at ?? 0, (table) => group.do({ type: "SeatLeader", table: table || null })
    }
  />
  {#if pupils.length > 2}
    <hr />
    <Choice
      label={t("lead.size")}
      options={sizes.map((value) => ({ value, label: String(value) }))}
      bind:value={size}
    />
    <Confirm
      icon="shuffle"
      label={t("lead.regroup")}
      warning={t("lead.regroup.warning")}
      onconfirm={() => order({ type: "Regroup", size })}
    />
  {/if}
</Modal>

<style>
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 2px dashed var(--line);
  }
</style>
