<!-- @component For someone who owns the box, and wants its true letters. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../lib/messages.svelte";
  import { site } from "../net/site.svelte";
  import type { Deck } from "../protocol";

  const RUNS = ["pink", "blue", "yellow", "purple", "vowels"] as const;
  const SPECIALS = ["stars", "firecrackers"] as const;

  let { deck = $bindable(), lang }: { deck: Deck | null; lang: string } = $props();
  let draft = $derived(deck ?? site.welcome.decks[lang]);
</script>

{#if draft}
  {const shown = $derived(draft)}
  <p class="hint">{t("deck.hint")}</p>
  {#each RUNS as run (run)}
    <TextField
      label={t(`deck.${run}`)}
      bind:value={() => shown[run], (typed) => (draft = { ...shown, [run]: typed })}
    />
  {/each}
  {#each SPECIALS as special (special)}
    <TextField
      label={t(`deck.${special}`)}
      inputmode="numeric"
      value={String(shown[special])}
      onchange={(event) =>
        (draft = { ...shown, [special]: parseInt(event.currentTarget.value) || 0 })}
    />
  {/each}
  <div class="row">
    <Button onclick={() => (deck = shown)}>{t("deck.use")}</Button>
    {#if deck}<Button kind="quiet" onclick={() => (deck = null)}>{t("deck.reset")}</Button>{/if}
  </div>
{/if}
