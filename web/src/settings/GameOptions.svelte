<!-- @component The options that belong to one game. -->
<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import Switch from "../kit/Switch.svelte";
  import { t } from "../lib/messages.svelte";
  import type { ComposixOptions, LongwordixOptions, Settings } from "../protocol";

  type Changes = Partial<Omit<LongwordixOptions, "type"> & Omit<ComposixOptions, "type">>;

  let { options = $bindable() }: { options: Settings["options"] } = $props();
  const change = (changes: Changes) => (options = { ...options, ...changes });
  const COUNTDOWNS = [60, 120];
</script>

{#if options.type === "composix"}
  {const composix = $derived(options)}
  <Switch
    label={t("settings.spoken")}
    hint={t("settings.spoken.hint")}
    bind:checked={() => composix.spoken, (spoken) => change({ spoken })}
  />
  <Choice
    label={t("settings.level")}
    options={([5, 7] as const).map((value) => ({
      value,
      label: t("card.count", { count: value }),
    }))}
    bind:value={() => composix.level, (level) => change({ level })}
  />
  <Switch
    label={t("settings.countdown")}
    hint={t("settings.countdown.hint")}
    bind:checked={() => composix.countdown, (countdown) => change({ countdown })}
  />
  {#if composix.countdown}
    <Choice
      label={t("settings.countdown_length")}
      options={[
        { value: null, label: t("settings.countdown_length.usual") },
        ...COUNTDOWNS.map((value) => ({ value, label: `${value / 60} min` })),
      ]}
      bind:value={
        () => composix.countdown_seconds, (seconds) => change({ countdown_seconds: seconds })
      }
    />
  {/if}
{:else}
  {const longwordix = $derived(options)}
  <Switch
    label={t("settings.draw_pile_costs")}
    hint={t("settings.draw_pile_costs.hint")}
    bind:checked={() => longwordix.draw_pile_costs, (costs) => change({ draw_pile_costs: costs })}
  />
{/if}
<Switch
  label={t("settings.firecrackers")}
  bind:checked={() => options.firecrackers, (firecrackers) => change({ firecrackers })}
/>
