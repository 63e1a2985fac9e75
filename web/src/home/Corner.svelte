<!-- @component The language switch and the player's preferences, for a page's top corner. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import Preferences from "../kit/Preferences.svelte";
  import { languages } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import { preferences } from "../lib/preferences.svelte";

  let open = $state(false);
  const others = $derived(languages.filter(({ lang }) => lang !== preferences.language));
</script>

<!-- Keyed by place, so that the button keeps the focus as it changes language. -->
{#each others as { lang, label }, place (place)}
  <Button kind="quiet" {lang} onclick={() => (preferences.language = lang)}>{label}</Button>
{/each}
<Button kind="quiet" icon="settings" label={t("preferences.title")} onclick={() => (open = true)} />
{#if open}
  <Modal title={t("preferences.title")} onclose={() => (open = false)}><Preferences /></Modal>
{/if}
