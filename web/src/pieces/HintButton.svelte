<!-- @component Asks for the next hint. It is absent where hints are off. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";

  interface Props {
    table: Table;
    seat: number;
    /** What the player has typed, for the hint to build on. */
    begun?: string;
    disabled?: boolean;
    /** Shows only the icon. */
    compact?: boolean;
  }

  let { table, seat, begun = "", disabled, compact }: Props = $props();
  const ask = () => disabled || table.run({ type: "AskHint", seat, begun });
</script>

{#if table.view.settings.hints && table.view.seats[seat]?.help.hints}
  {#if compact}
    <Button icon="hint" label={t("hinting.ask")} aria-disabled={disabled} onclick={ask} />
  {:else}
    <Button icon="hint" aria-disabled={disabled} onclick={ask}>{t("hinting.ask")}</Button>
  {/if}
{/if}
