<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import Switch from "../kit/Switch.svelte";
  import TextField from "../kit/TextField.svelte";
  import { labelled, languages } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import type { Settings } from "../protocol";
  import DeckForm from "./DeckForm.svelte";
  import GameOptions from "./GameOptions.svelte";
  import { lasting, lengthOf } from "./lengths";

  interface Props {
    settings: Settings;
    /** Leaves out what cannot change during a game. */
    playing?: boolean;
  }

  let { settings = $bindable(), playing }: Props = $props();
  const change = (changes: Partial<Settings>) => (settings = { ...settings, ...changes });
  const length = $derived(lengthOf(settings.options));
</script>

{#snippet toggle(name: "hints" | "watchers" | "allow_offensive" | "open_hands")}
  <Switch
    label={t(`settings.${name}`)}
    hint={t(`settings.${name}.hint`)}
    bind:checked={() => settings[name], (on) => change({ [name]: on })}
  />
{/snippet}

{#if !playing}
  <Choice
    label={t("settings.length")}
    hint={t(`settings.length.${settings.options.type}.${length}`)}
    options={labelled("settings.length", ["short", "medium", "full"])}
    bind:value={() => length, (chosen) => change({ options: lasting(settings.options, chosen) })}
  />
  <Choice
    label={t("settings.lang")}
    options={languages}
    bind:value={() => settings.lang, (lang) => change({ lang })}
  />
  <GameOptions bind:options={() => settings.options, (options) => change({ options })} />
{/if}
{@render toggle("hints")}
<Choice
  label={t("settings.referee")}
  hint={t(`settings.referee.${settings.referee}.hint`)}
  options={labelled("settings.referee", ["ask", "trust", "strict"])}
  bind:value={() => settings.referee, (referee) => change({ referee })}
/>
<Disclosure summary={t("settings.more")}>
  <Choice
    label={t("settings.pace")}
    options={labelled("settings.pace", ["slow", "normal", "quick", "instant"])}
    bind:value={() => settings.pace, (pace) => change({ pace })}
  />
  {@render toggle("watchers")}
  {@render toggle("allow_offensive")}
  {#if !playing}
    {#if settings.options.type === "longwordix"}{@render toggle("open_hands")}{/if}
    <!-- A leader has this field beside their word list. -->
    {#if !settings.led}
      <TextField
        label={t("settings.practise")}
        hint={t("settings.practise.hint")}
        value={settings.practise}
        onchange={(event) => change({ practise: event.currentTarget.value })}
      />
    {/if}
    <Disclosure summary={t("deck.title")}>
      <DeckForm lang={settings.lang} bind:deck={() => settings.deck, (deck) => change({ deck })} />
    </Disclosure>
  {/if}
</Disclosure>
