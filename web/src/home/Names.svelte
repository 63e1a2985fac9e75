<!-- @component Asks who plays on this device. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Avatar from "../art/Avatar.svelte";
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../lib/messages.svelte";
  import { nameOr, ownName } from "../lib/names";

  interface Props {
    title: string;
    action: string;
    /** The fewest and the most players. */
    counts: [number, number];
    onready: (names: string[]) => void;
    onclose: () => void;
  }

  let { title, action, counts, onready, onclose }: Props = $props();
  const [least, most] = untrack(() => counts);
  let names = $state(Array.from({ length: least }, (_, seat) => (seat ? "" : ownName())));
  const fields = $state<HTMLInputElement[]>([]);

  async function change(changed: string[]) {
    names = changed;
    await tick();
    fields[names.length - 1]?.focus();
  }

  const next = (seat: number) =>
    seat + 1 < names.length ? fields[seat + 1]?.focus() : onready(names);
</script>

<Modal {title} {onclose}>
  <p class="hint">{t("names.hint")}</p>
  {#each names.keys() as seat (seat)}
    <div class="player">
      <Avatar {seat} />
      <TextField
        label={most > 1 ? t("names.player", { number: seat + 1 }) : t("names.yours")}
        hideLabel
        placeholder={nameOr("", seat)}
        autocapitalize="words"
        autofocus={seat === 0}
        bind:value={names[seat]}
        bind:input={fields[seat]}
        onenter={() => next(seat)}
      />
      {#if names.length > least}
        <Button
          kind="quiet"
          icon="close"
          label={t("seat.remove_named", { name: nameOr(names[seat] ?? "", seat) })}
          onclick={() => change(names.toSpliced(seat, 1))}
        />
      {/if}
    </div>
  {/each}
  {#if names.length < most}
    <Button kind="quiet" icon="plus" onclick={() => change([...names, ""])}>
      {t("names.add")}
    </Button>
  {/if}
  <Button kind="primary" large onclick={() => onready(names)}>{action}</Button>
</Modal>

<style>
  .player {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-2);
  }
</style>
