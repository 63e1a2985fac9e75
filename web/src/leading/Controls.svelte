<!-- @component What is being played, and dealing, pausing or ending it at every table. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Confirm from "../kit/Confirm.svelte";
  import Switch from "../kit/Switch.svelte";
  import { gameName } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import type { Glance } from "../protocol";
  import { summary } from "../settings/summary";
  import type { Group } from "./group.svelte";

  let { group, tables }: { group: Group; tables: Glance[] } = $props();
  const { settings, words } = $derived(group.view.material);
  const count = $derived(tables.length);
  const playing = $derived(tables.filter((table) => table.playing));
  const paused = $derived(playing.every((table) => table.paused));
  let same = $state(false);

  const facts = $derived(
    [
      summary(settings),
      words.added.length && t("lead.listed", { count: words.added.length }),
      words.barred.length && t("lead.barred", { count: words.barred.length }),
      settings.practise && t("in_force.practise", { letters: [...settings.practise].join(" ") }),
    ].filter(Boolean),
  );

  async function deal() {
    if (group.busy || !(await group.do({ type: "Deal", same }))) return;
    // With one table, the leader's place is at it.
    if (count === 1 && tables[0]) location.hash = group.href("table", tables[0].number);
  }
</script>

<div class="row controls">
  <div class="game">
    <h2>{gameName(settings.options.type)}</h2>
    <p class="hint">{facts.join(" · ")}</p>
  </div>
  {#if count > 1 && playing.length < count}
    <div class="same"><Switch label={t("lead.same_deal")} bind:checked={same} /></div>
  {/if}
  <div class="buttons">
    {#if playing.length < count}
      <Button kind="primary" icon="play" onclick={deal}>
        {playing.length ? t("lead.deal_rest") : t("lobby.start")}
      </Button>
    {/if}
    {#if playing.length > 0}
      <Button
        icon={paused ? "play" : "pause"}
        onclick={() => group.do({ type: "PauseAll", paused: !paused })}
      >
        {t(paused ? "lead.resume_all" : "lead.pause_all", { count })}
      </Button>
      <Confirm
        icon="flag"
        label={t("lead.end_all", { count })}
        warning={t("menu.end.warning")}
        onconfirm={() => group.do({ type: "EndAll" })}
      />
    {/if}
  </div>
</div>

<style>
  .controls {
    gap: var(--space-3) var(--space-5);
  }
  .game {
    flex: 100 1 14rem;
  }
  .same,
  .buttons {
    flex: 1 1 auto;
  }
</style>
