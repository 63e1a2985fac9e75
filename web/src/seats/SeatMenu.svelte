<!-- @component What the host, or a seat's own player, can do with it. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Confirm from "../kit/Confirm.svelte";
  import Modal from "../kit/Modal.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import { ask, reasonOf } from "../net/api";
  import { site } from "../net/site.svelte";
  import type { Table } from "../net/table.svelte";
  import type { Command, Seat, Ticket } from "../protocol";
  import HelpForm from "./HelpForm.svelte";
  import Share from "./Share.svelte";

  interface Props {
    table: Table;
    number: number;
    seat: Seat;
    onclose: () => void;
  }

  let { table, number, seat, onclose }: Props = $props();
  const { seats, members, me, playing, settings } = $derived(table.view);
  const { name, member, bot } = $derived(seat);
  /** Who could play this seat: whoever has none, and the player that a bot stands in for. */
  const takers = $derived(
    members.filter(({ id }) =>
      id === member ? bot : playing && seats.every((each) => each.member !== id),
    ),
  );
  // Moving one's only seat would shut this page before it showed the link, so its ticket is shared.
  const movable = $derived(
    member !== me || settings.led || seats.filter((each) => each.member === me).length > 1,
  );
  let moved = $state<Ticket>();

  async function order(command: Command) {
    if (await table.run(command)) onclose();
  }

  function shift(by: number) {
    const order = [...seats.keys()].toSpliced(number, 1).toSpliced(number + by, 0, number);
    void table.run({ type: "OrderSeats", order });
  }

  async function moveToDevice() {
    const { code, token } = table.ticket;
    try {
      moved = await ask<Ticket>(`tables/${code}/seats/${number}/ticket`, { method: "POST", token });
    } catch (error) {
      toast(say(reasonOf(error)), "bad");
    }
  }
</script>

<Modal title={name} {onclose}>
  {#if moved}
    <p>{t(moved.token !== table.ticket.token ? "seat.moved" : "seat.shared", { name })}</p>
    <Share route="seat/{moved.code}/{moved.token}" />
  {:else}
    {#if member !== null && (table.isHost || !settings.led)}
      <HelpForm {table} seat={number} help={seat.help} />
    {/if}
    {#if table.isHost}
      {#if !playing && seats.length > 1}
        <div class="buttons">
          <Button disabled={number === 0} onclick={() => shift(-1)}>{t("seat.earlier")}</Button>
          <Button disabled={number === seats.length - 1} onclick={() => shift(1)}>
            {t("seat.later")}
          </Button>
        </div>
      {/if}
      {#each takers as taker (taker.id)}
        <Button
          icon="people"
          onclick={() => order({ type: "HandToPerson", seat: number, member: taker.id })}
        >
          {t("seat.to_person", { name: taker.name })}
        </Button>
      {/each}
      {#if !bot}
        <Button icon="robot" onclick={() => order({ type: "HandToBot", seat: number })}>
          {t("seat.to_bot")}
        </Button>
      {/if}
      {#if site.addresses.length === 0}
        <p class="hint">{t("seat.to_device.local")}</p>
      {:else if movable}
        <Confirm
          icon="device"
          label={t("seat.to_device")}
          warning={t("seat.to_device.warning", { name })}
          onconfirm={moveToDevice}
        />
      {:else}
        <Button icon="device" onclick={() => (moved = table.ticket)}>{t("seat.to_device")}</Button>
      {/if}
      {#if member !== null && member !== me && !settings.led}
        <Button icon="crown" onclick={() => order({ type: "MakeHost", member })}>
          {t("seat.make_host")}
        </Button>
      {/if}
    {/if}
    {#if member !== null || !playing}
      <Confirm
        icon="close"
        label={t("seat.remove_named", { name })}
        warning={t(playing ? "seat.remove.playing" : "seat.remove.warning", { name })}
        onconfirm={() => order({ type: "RemoveSeat", seat: number })}
      />
    {/if}
  {/if}
</Modal>
