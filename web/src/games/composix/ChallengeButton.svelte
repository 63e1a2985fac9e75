<!-- @component Starts the countdown. Until that is allowed, it shows how long there is to wait. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Table } from "../../net/table.svelte";
  import type { ComposixView } from "../../protocol";

  interface Props {
    table: Table;
    game: ComposixView;
    blocked: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { table, game, blocked, onclick, children }: Props = $props();
  const count = $derived(Math.ceil(((game.challenge_from ?? 0) - table.now) / 1000));
  const ready = $derived(!blocked && count <= 0);
</script>

<Button icon="clock" aria-disabled={!ready} onclick={() => ready && onclick()}>
  {@render children()}
  <!-- Kept out of the name, which a screen reader would read again each second. -->
  {#if count > 0}<small aria-hidden="true">{t("composix.wait", { count })}</small>{/if}
</Button>

<style>
  small {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
