<script lang="ts">
  import Notice from "../kit/Notice.svelte";
  import Switch from "../kit/Switch.svelte";
  import { inThrees } from "../lib/codes";
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";
  import Share from "./Share.svelte";

  let { table }: { table: Table } = $props();
  const short = (address: string) => address.replace(/^https?:\/\/|\/$/g, "");
</script>

{#if table.view.locked}
  <Notice>{t("refusal.locked")}</Notice>
{:else}
  <Share route="join/{table.ticket.code}">
    {#snippet beside(address)}
      <div>
        <p class="hint">{t("invite.or_code", { address: short(address) })}</p>
        <p class="code">{inThrees(table.ticket.code)}</p>
      </div>
    {/snippet}
  </Share>
{/if}
{#if table.isHost}
  <Switch
    label={t("invite.lock")}
    hint={t("invite.lock.hint")}
    bind:checked={() => table.view.locked, (locked) => table.run({ type: "Lock", locked })}
  />
{/if}

<style>
  div {
    flex: 1 1 8rem;
    min-width: 0;
    text-align: center;
    container-type: inline-size;
  }
  .code {
    color: var(--brand);
    font: 600 min(2.25rem, 17cqw) / 1.3 var(--font-display);
  }
</style>
