<!-- @component With one table: the ways for its pupils to come to it. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import { t } from "../lib/messages.svelte";
  import type { PupilView } from "../protocol";
  import type { Group } from "./group.svelte";
  import { openPupilsWindow } from "./links";
  import PupilLink from "./PupilLink.svelte";

  let { group, table }: { group: Group; table: number } = $props();
  const pupils = $derived(group.pupilsAt(table));
  const tokens = $derived(pupils.map(({ token }) => token));
  let shown = $state.raw<PupilView>();
</script>

<section class="panel stack">
  <div class="stack">
    <h2>{t("lead.here")}</h2>
    <p class="hint">{t("lead.window.hint")}</p>
    <Button icon="screen" onclick={() => openPupilsWindow(group.link.id, tokens)}>
      {t("lead.window", { count: pupils.length })}
    </Button>
  </div>
  <div class="stack">
    <h2>{t("lead.elsewhere")}</h2>
    <div class="buttons">
      {#each pupils as pupil (pupil.id)}
        <Button icon="link" onclick={() => (shown = pupil)}>
          {t("lead.link_of", { name: pupil.name })}
        </Button>
      {/each}
    </div>
  </div>
</section>

{#if shown}
  <Modal title={t("lead.link_of", { name: shown.name })} onclose={() => (shown = undefined)}>
    <PupilLink {group} pupil={shown} />
  </Modal>
{/if}

<style>
  section {
    gap: var(--space-5);
    overflow-wrap: anywhere;
  }
  section > div {
    gap: var(--space-2);
  }
</style>
