<!-- @component The host's form: each change goes to the table at once. -->
<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import { labelled } from "../lib/choices";
  import type { Game } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import { site } from "../net/site.svelte";
  import type { Table } from "../net/table.svelte";
  import type { Settings } from "../protocol";
  import { lasting, lengthOf } from "./lengths";
  import SettingsForm from "./SettingsForm.svelte";

  let { table }: { table: Table } = $props();
  let unanswered = $state.raw<Settings>();
  const settings = $derived(unanswered ?? table.view.settings);
  const games = site.welcome.defaults.map(({ options }) => options);

  async function save(settings: Settings) {
    unanswered = settings;
    await table.run({ type: "SetSettings", settings });
    if (unanswered === settings) unanswered = undefined;
  }

  function switchTo(game: Game) {
    const options = games.find(({ type }) => type === game) ?? settings.options;
    void save({ ...settings, options: lasting(options, lengthOf(settings.options)) });
  }
</script>

{#if !table.view.playing}
  <Choice
    label={t("home.game")}
    options={labelled(
      "game",
      games.map(({ type }) => type),
    )}
    bind:value={() => settings.options.type, switchTo}
  />
{/if}
<SettingsForm playing={table.view.playing} bind:settings={() => settings, save} />
