<!-- @component A route of this site as a link and a QR code, if another device could open it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../kit/Button.svelte";
  import Choice from "../kit/Choice.svelte";
  import Notice from "../kit/Notice.svelte";
  import TextField from "../kit/TextField.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import { reasonOf } from "../net/api";
  import { site } from "../net/site.svelte";
  import QrCode from "./QrCode.svelte";

  interface Props {
    route: string;
    /** Goes beside the QR code, and is given the site's address. */
    beside?: Snippet<[address: string]>;
  }

  let { route, beside }: Props = $props();
  let chosen = $state(0);
  let field = $state<HTMLInputElement>();
  const address = $derived(site.addresses[chosen]);
  const link = $derived(`${address}#/${route}`);

  // A restart may have shut other devices out since the page was loaded.
  $effect(() => void site.load().catch(() => {}));

  function copy() {
    field?.select();
    // The only way that works on plain http too.
    if (document.execCommand("copy")) toast(t("invite.copied"), "good");
  }

  const letIn = (open: boolean) =>
    site.letOthersIn(open).catch((error) => toast(say(reasonOf(error)), "bad"));
</script>

{#if address}
  <div class="row scan">
    <QrCode text={link} />
    {@render beside?.(address)}
  </div>
  <div class="link">
    <TextField label={t("invite.link")} hideLabel readonly value={link} bind:input={field} />
    <Button icon="copy" onclick={copy}>{t("invite.copy")}</Button>
  </div>
  {#if site.addresses.length > 1}
    <Choice
      label={t("invite.network")}
      options={site.addresses.map((each, value) => ({ value, label: new URL(each).hostname }))}
      bind:value={chosen}
    />
  {/if}
  {#if site.isLocal}<p class="hint">{t("invite.same_network")}</p>{/if}
  {#if site.isLocal && site.opener}
    <Button kind="quiet" onclick={() => letIn(false)}>{t("invite.shut")}</Button>
  {/if}
{:else}
  <Notice>{t("invite.local_only")}</Notice>
  {#if site.opener}
    <p>{t("invite.let_in.hint")}</p>
    <Button kind="primary" icon="device" onclick={() => letIn(true)}>{t("invite.let_in")}</Button>
  {:else}
    <p>{t("invite.how")} <code>toutilix serve --lan</code></p>
  {/if}
{/if}

<style>
  .scan {
    justify-content: center;
  }
  .link {
    --text-l: 1rem;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }
  code {
    font-weight: 700;
  }
</style>
