<!-- @component One step of the guided first turn. It shows nothing once the game is taught. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Button from "../kit/Button.svelte";
  import type { Game } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import { announce } from "../lib/notices.svelte";
  import { needsCoach, setTaught } from "./coaching.svelte";

  let { game, text }: { game: Game; text: string } = $props();
  const said = $derived(needsCoach(game) ? text : "");

  // A player goes back and forth between the steps, and needs to hear each only once.
  const heard = [""];
  $effect(() => {
    if (heard.includes(said)) return;
    heard.push(said);
    announce(said);
  });
</script>

{#if said}
  <div class="coach">
    <Avatar bot="beginner" />
    <p>{said}</p>
    <Button kind="quiet" icon="close" label={t("coach.skip")} onclick={() => setTaught(game)} />
  </div>
{/if}

<style>
  .coach {
    --avatar: 2.25rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) 0 var(--space-1) var(--space-2);
    border: 2px solid var(--brand);
    border-radius: var(--radius-l) var(--radius-l) var(--radius-l) var(--space-1);
    background: var(--brand-soft);
  }
  p {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
</style>
