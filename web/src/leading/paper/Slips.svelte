<!-- @component A slip for each pupil, eight to a page. -->
<script lang="ts">
  import Logo from "../../art/Logo.svelte";
  import Choice from "../../kit/Choice.svelte";
  import { t } from "../../lib/messages.svelte";
  import { site } from "../../net/site.svelte";
  import QrCode from "../../seats/QrCode.svelte";
  import Share from "../../seats/Share.svelte";
  import type { Group } from "../group.svelte";
  import Paper from "./Paper.svelte";

  let { group }: { group: Group } = $props();
  let chosen = $state(0);
  const address = $derived(site.addresses[chosen]);
  const pupils = $derived(group.view.pupils.toSorted((a, b) => a.table - b.table));
</script>

<Paper {group} title={t("slips.title")}>
  {#snippet controls()}
    {#if address}
      <p>{t("slips.hint")}</p>
      {#if site.isLocal}<p class="hint">{t("invite.same_network")} {t("slips.local")}</p>{/if}
    {:else}
      <Share route="" />
    {/if}
    {#if site.addresses.length > 1}
      <Choice
        label={t("invite.network")}
        options={site.addresses.map((each, value) => ({ value, label: new URL(each).hostname }))}
        bind:value={chosen}
      />
    {/if}
  {/snippet}
  {#if address}
    <ul class="panel plain-list">
      {#each pupils as { id, name, table, token } (id)}
        {const link = $derived(`${address}#/slip/${group.link.id}/${token}`)}
        <li>
          <QrCode text={link} />
          <div>
            <Logo />
            <h2><bdi>{name}</bdi></h2>
            <p class="label">{t("lead.table", { number: table })}</p>
            <p class="hint">{t("slips.scan")}</p>
          </div>
          <p class="link">{link}</p>
        </li>
      {/each}
    </ul>
  {/if}
</Paper>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    padding: var(--space-3);
  }
  li {
    --qr: 38mm;
    --logo: 6.5rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    place-content: center stretch;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-3);
    border: 1px dashed var(--edge);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  div {
    display: grid;
    justify-items: start;
    gap: 2px;
  }
  h2 {
    font-size: 1.5rem;
  }
  .label {
    color: var(--brand);
  }
  .link {
    grid-column: 1 / -1;
    color: var(--ink-soft);
    font-size: 0.6875rem;
    line-height: 1.2;
    word-break: break-all;
  }
  @media print {
    ul {
      grid-template-columns: 1fr 1fr;
    }
    li {
      height: 62mm;
    }
  }
</style>
