<!-- @component One form for one child and for a class: only the names are needed. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import Switch from "../kit/Switch.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../lib/messages.svelte";
  import { preferences } from "../lib/preferences.svelte";
  import { go } from "../lib/route.svelte";
  import { ask } from "../net/api";
  import { site } from "../net/site.svelte";
  import type { GroupLink, NewGroup, Preset, Settings } from "../protocol";
  import { lasting } from "../settings/lengths";
  import { complain } from "./group.svelte";
  import { keepLink } from "./links";
  import ListField from "./ListField.svelte";
  import { MaterialDraft } from "./material.svelte";
  import MaterialForm from "./MaterialForm.svelte";

  const USUAL_TABLE = 4;

  let { presets }: { presets: Preset[] } = $props();
  const usual = site.welcome.defaults[0] as Settings;
  const options = lasting(usual.options, "short");
  const draft = new MaterialDraft({
    settings: { ...usual, options, lang: preferences.language, led: true },
    words: { added: [], barred: [] },
    bot: "easy",
  });
  let names = $state("");
  let name = $state("");
  let leader = $state("");
  let read = $state.raw<string[]>([]);
  let size = $state(USUAL_TABLE);
  let plays = $state(false);
  let busy = $state(false);
  const several = $derived(read.length >= USUAL_TABLE);
  const seated = $derived(plays && !several);
  // A player's name is said to their face, so "The adult" will not do.
  const unnamed = $derived(t(seated ? "lead.player" : "lead.leader"));
  const tables = $derived(several ? Math.ceil(read.length / size) : 1);

  function play(on: boolean) {
    plays = on;
    draft.change({ open_hands: on });
  }

  async function create() {
    if (busy) return;
    busy = true;
    try {
      const body: NewGroup = {
        names,
        name,
        leader: leader.trim() || unnamed,
        material: await draft.read(),
        size: several ? size : USUAL_TABLE,
        leader_plays: seated,
      };
      const link = await ask<GroupLink>("groups", { body });
      keepLink(link);
      go(`lead/${link.id}`);
    } catch (error) {
      complain(error);
      busy = false;
    }
  }
</script>

{#snippet ownName()}
  <TextField
    label={t("lead.own_name")}
    placeholder={unnamed}
    autocapitalize="words"
    bind:value={leader}
  />
{/snippet}

<section class="panel stack">
  <h2>{t("lead.new")}</h2>
  <ListField kind="names" list="names" bind:text={names} bind:items={read} />
  {#if several}
    <Choice
      label={t("lead.size")}
      options={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
      bind:value={size}
    />
  {:else}
    <Switch label={t("lead.plays")} hint={t("lead.plays.hint")} bind:checked={() => plays, play} />
    {#if seated}{@render ownName()}{/if}
  {/if}
  <MaterialForm {draft} {presets} folded>
    <Disclosure summary={t(seated ? "lead.name" : "lead.naming")}>
      <TextField label={t("lead.name")} autocapitalize="sentences" bind:value={name} />
      {#if !seated}{@render ownName()}{/if}
    </Disclosure>
  </MaterialForm>
  <Button kind="primary" large aria-disabled={busy} onclick={create}>
    {t("lead.create", { count: tables })}
  </Button>
</section>
