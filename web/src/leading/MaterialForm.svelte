<!-- @component The game, the leader's words and letters, and the options. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import TextField from "../kit/TextField.svelte";
  import { labelled } from "../lib/choices";
  import type { Game } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import { site } from "../net/site.svelte";
  import type { Preset } from "../protocol";
  import BotChoice from "../settings/BotChoice.svelte";
  import { lasting, lengthOf } from "../settings/lengths";
  import SettingsForm from "../settings/SettingsForm.svelte";
  import ListField from "./ListField.svelte";
  import type { MaterialDraft } from "./material.svelte";

  interface Props {
    draft: MaterialDraft;
    presets: Preset[];
    /** Starts with the words out of sight. */
    folded?: boolean;
    /** More folded parts. */
    children: Snippet;
  }

  let { draft, presets, folded, children }: Props = $props();
  const games = site.welcome.defaults.map(({ options }) => options);
  const distinct = $derived(
    presets.filter(({ name }, place) => presets.findIndex((each) => each.name === name) === place),
  );

  function switchTo(game: Game) {
    const options = games.find(({ type }) => type === game) ?? draft.settings.options;
    draft.change({ options: lasting(options, lengthOf(draft.settings.options)) });
  }

  function use({ name, material }: Preset) {
    draft.take(material);
    toast(t("lead.preset.used", { name }), "good");
  }
</script>

{#if distinct.length > 0}
  <fieldset>
    <legend class="label">{t("lead.preset.use")}</legend>
    <div class="row presets">
      {#each distinct as preset (preset.name)}
        <Button icon="star" onclick={() => use(preset)}>{preset.name}</Button>
      {/each}
    </div>
  </fieldset>
{/if}
<Choice
  label={t("home.game")}
  options={labelled(
    "game",
    games.map(({ type }) => type),
  )}
  bind:value={() => draft.settings.options.type, switchTo}
/>
<div class="parts">
  <Disclosure summary={t("lead.own_words")} open={!folded}>
    <ListField kind="words" list="added" bind:text={draft.added} />
    <TextField
      label={t("settings.practise")}
      hint={t("settings.practise.hint")}
      bind:value={() => draft.settings.practise, (practise) => draft.change({ practise })}
    />
  </Disclosure>
  <Disclosure summary={t("list.barred")}>
    <ListField kind="words" list="barred" bind:text={draft.barred} />
  </Disclosure>
  <Disclosure summary={t("settings.title")}>
    <BotChoice bind:level={draft.bot} />
    <SettingsForm bind:settings={draft.settings} />
  </Disclosure>
  {@render children()}
</div>

<style>
  .presets {
    --gap: var(--space-2);
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }
  .parts > :global(details) {
    border-top: 1px solid var(--line);
  }
  .parts > :global(details[open]) {
    padding-bottom: var(--space-4);
  }
</style>
