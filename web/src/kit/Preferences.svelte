<script lang="ts">
  import { labelled, languages } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import { preferences, THEMES } from "../lib/preferences.svelte";
  import Choice from "./Choice.svelte";
  import Switch from "./Switch.svelte";
</script>

<div class="stack">
  <Choice label={t("preferences.language")} options={languages} bind:value={preferences.language} />
  <Choice
    label={t("preferences.theme")}
    options={labelled("preferences.theme", THEMES)}
    bind:value={preferences.theme}
  />
  <Switch label={t("preferences.sound")} bind:checked={preferences.sound} />
  <Switch
    label={t("preferences.plain")}
    hint={t("preferences.plain.hint")}
    bind:checked={preferences.plainCapitals}
  />
</div>
