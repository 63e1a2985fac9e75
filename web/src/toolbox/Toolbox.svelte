<!-- @component For people who play with the real cards. -->
<script lang="ts">
  import Spelled from "../art/Spelled.svelte";
  import Corner from "../home/Corner.svelte";
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import TextField from "../kit/TextField.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import { labelled, languages, WORD_LEVELS } from "../lib/choices";
  import { t } from "../lib/messages.svelte";
  import { preferences } from "../lib/preferences.svelte";
  import type { ToolRequest } from "../protocol";
  import Answer from "./Answer.svelte";
  import { FIELDS, TOOLS, type Field, type Tool } from "./tools";

  const CARD_FIELDS: Field[] = ["hand", "tops", "line"];
  const MOST_DRAWN = 18;

  let tool = $state<Tool>("words");
  let lang = $derived(preferences.language);
  let level = $state<ToolRequest["level"]>("everyday");
  const typed = $state({ hand: "", tops: "", word: "", sentence: "", line: "" });
  let asked = $state.raw<{ tool: Tool; body: ToolRequest }>();
  const fields = $derived(Object.entries(FIELDS[tool]));

  function submit() {
    const given = Object.fromEntries(fields.map(([key, field]) => [key, typed[field]]));
    asked = { tool, body: { lang, level, ...given } };
  }

  const facesIn = (text: string) =>
    text
      .normalize("NFD")
      .toUpperCase()
      .replace(/[^A-Z*?!]/g, "")
      .slice(0, MOST_DRAWN);
</script>

<div class="frame">
  <TopBar title={t("tools.title")}><Corner /></TopBar>
  <main class="page stack">
    <div class="panel stack">
      <Choice
        label={t("tools.intro")}
        hint={t(`tools.${tool}.hint`)}
        options={labelled("tools", TOOLS)}
        bind:value={tool}
      />
      {#each fields as [, field] (field)}
        {const isCards = $derived(CARD_FIELDS.includes(field))}
        <TextField
          label={t(`tools.field.${field}`)}
          hint={isCards ? t(`tools.field.${field}.hint`) : undefined}
          autocapitalize={isCards ? "characters" : "none"}
          bind:value={typed[field]}
          onenter={submit}
        />
        {#if isCards && facesIn(typed[field])}<Spelled faces={facesIn(typed[field])} />{/if}
      {/each}
      <Disclosure summary="{t('settings.title')} · {t(`summary.lang.${lang}`)}">
        <Choice label={t("settings.lang")} options={languages} bind:value={lang} />
        <Choice
          label={t("tools.level")}
          options={labelled("vocabulary", WORD_LEVELS)}
          bind:value={level}
        />
      </Disclosure>
      <Button kind="primary" icon="search" onclick={submit}>{t(`tools.${tool}.go`)}</Button>
    </div>
    {#if asked?.tool === tool}{#key asked}<Answer {...asked} />{/key}{/if}
  </main>
</div>

<style>
  main {
    --card: 2.5rem;
    width: 100%;
    padding: var(--space-2) var(--space-1);
  }
</style>
