<!-- @component What makes the game fair for one seat. -->
<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import Switch from "../kit/Switch.svelte";
  import { labelled, WORD_LEVELS } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";
  import type { Help } from "../protocol";

  let { table, seat, help }: { table: Table; seat: number; help: Help } = $props();
  let unanswered = $state.raw<Help>();
  const shown = $derived(unanswered ?? help);
  const switches = $derived.by((): Exclude<keyof Help, "level">[] => {
    if (!table.isHost) return ["capitals"];
    if (table.view.settings.options.type === "longwordix") return ["capitals", "hints"];
    return ["capitals", "hints", "unhurried", "spoken"];
  });

  async function change(changes: Partial<Help>) {
    const wanted = (unanswered = { ...shown, ...changes });
    await table.run({ type: "SetHelp", seat, help: wanted });
    if (unanswered === wanted) unanswered = undefined;
  }
</script>

<Choice
  label={t("seat.help.level")}
  options={labelled("vocabulary", WORD_LEVELS)}
  bind:value={() => shown.level, (level) => change({ level })}
/>
{#each switches as name (name)}
  <Switch
    label={t(`seat.help.${name}`)}
    bind:checked={() => shown[name], (on) => change({ [name]: on })}
  />
{/each}
