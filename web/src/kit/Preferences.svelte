<script lang="ts">
  import { languageName, LANGUAGES, t } from "../lib/messages.svelte";
  import { preferences, THEMES } from "../lib/preferences.svelte";
  import Choice from "./Choice.svelte";
  import Switch from "./Switch.svelte";

  const languages = LANGUAGES.map((lang) => ({ value: lang, label: languageName(lang), lang }));
  const themes = $derived(
    THEMES.map((value) => ({ value, label: t(`preferences.theme.${value}`) })),
  );
</script>

<div class="stack">
  <Choice label={t("preferences.language")} options={languages} bind:value={preferences.language} />
  <Choice label={t("preferences.theme")} options={themes} bind:value={preferences.theme} />
  <Switch label={t("preferences.sound")} bind:checked={preferences.sound} />
  <Switch
    label={t("preferences.plain")}
    hint={t("preferences.plain.hint")}
    bind:checked={preferences.plainCapitals}
  />
</div>
