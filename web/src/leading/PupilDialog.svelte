<!-- @component All that a leader can do for one pupil. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import Confirm from "../kit/Confirm.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import Modal from "../kit/Modal.svelte";
  import Switch from "../kit/Switch.svelte";
  import { labelled, WORD_LEVELS } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import type { Glance, Help, PupilView } from "../protocol";
  import type { Group } from "./group.svelte";
  import { openPupilsWindow } from "./links";
  import MovePupil from "./MovePupil.svelte";
  import PupilLink from "./PupilLink.svelte";

  interface Props {
    group: Group;
    table: Glance;
    pupil: PupilView;
    onclose: () => void;
  }

  let { group, table, pupil, onclose }: Props = $props();
  const { id, name } = $derived(pupil);
  const place = $derived(table.seats.findIndex((seat) => seat.pupil === id));
  const seat = $derived(table.seats[place]);
  let chosen = $state.raw<Help>();
  const help = $derived(chosen ?? seat?.help ?? pupil.help);
  let linking = $state(false);
  let saving = Promise.resolve(true);

  /** One after another, so that the last choice is the one that is kept. */
  function change(changes: Partial<Help>) {
    const wanted = (chosen = { ...help, ...changes });
    saving = saving.then(() => group.do({ type: "HelpPupil", pupil: id, help: wanted }));
    void saving.then((done) => done || (chosen = undefined));
  }

  function cover(on: boolean) {
    const member = seat?.member ?? 0;
    const level = group.view.material.bot;
    void group.at(
      table,
      on
        ? { type: "HandToBot", seat: place, level }
        : { type: "HandToPerson", seat: place, member },
    );
  }

  async function erase() {
    const pupil = id;
    onclose();
    if (await group.do({ type: "ErasePupil", pupil })) toast(t("lead.erased"), "good");
  }
</script>

<Modal title={name} {onclose}>
  {#if seat}
    <Switch label={t("lead.cover")} bind:checked={() => seat.bot, cover} />
  {/if}
  <div class="buttons">
    <Button icon="trophy" href={group.href("recaps", id)}>{t("recaps.own")}</Button>
    <Button icon="screen" onclick={() => openPupilsWindow(group.link.id, [pupil.token])}>
      {t("lead.window", { count: 1 })}
    </Button>
  </div>
  <div class="parts">
    <Disclosure summary={t("lead.help")} open>
      <Choice
        label={t("seat.help.level")}
        options={labelled("vocabulary", WORD_LEVELS)}
        bind:value={() => help.level, (level) => change({ level })}
      />
      {#each ["hints", "capitals", "unhurried", "spoken"] as const as each (each)}
        <Switch
          label={t(`seat.help.${each}`)}
          bind:checked={() => help[each], (on) => change({ [each]: on })}
        />
      {/each}
    </Disclosure>
    <Disclosure summary={t("lead.move")}><MovePupil {group} {pupil} {onclose} /></Disclosure>
    <Disclosure summary={t("lead.link_of", { name })} bind:open={linking}>
      {#if linking}<PupilLink {group} {pupil} />{/if}
      <Confirm
        quiet
        label={t("lead.replace")}
        warning={t("lead.replace_slip.warning", { name })}
        onconfirm={() => group.do({ type: "ReplaceSlip", pupil: id })}
      />
    </Disclosure>
  </div>
  <Confirm
    icon="erase"
    label={t("lead.erase_pupil", { name })}
    warning={t("lead.erase_pupil.warning", { name })}
    onconfirm={erase}
  />
</Modal>

<style>
  .parts > :global(details) {
    border-top: 1px solid var(--line);
  }
  .parts > :global(details[open]) {
    padding-bottom: var(--space-4);
  }
</style>
