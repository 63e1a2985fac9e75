<!-- @component Asks for a code, or shows the table that a link leads to. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Logo from "../art/Logo.svelte";
  import Scatter from "../art/Scatter.svelte";
  import Button from "../kit/Button.svelte";
  import TextField from "../kit/TextField.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import { CODE_DIGITS, codeIn, inThrees } from "../lib/codes";
  import { say, t } from "../lib/messages.svelte";
  import { announce } from "../lib/notices.svelte";
  import { redirect, route } from "../lib/route.svelte";
  import { ask, reasonOf } from "../net/api";
  import { ticketFor } from "../net/tickets";
  import type { Invitation, Message } from "../protocol";
  import Corner from "./Corner.svelte";
  import Doorstep from "./Doorstep.svelte";

  const linked = codeIn(route()[1] ?? "");
  let typed = $state(inThrees(linked));
  let loading = $state(linked !== "");
  let invitation = $state.raw<Invitation>();
  let fault = $state.raw<Message>();
  const code = $derived(codeIn(typed));

  async function find() {
    const ticket = ticketFor(code);
    if (ticket && !ticket.refused) return redirect(`table/${code}`);
    fault = { code: "join.digits", params: { count: CODE_DIGITS } };
    if (code.length === CODE_DIGITS) {
      try {
        fault = undefined;
        invitation = await ask<Invitation>(`tables/${code}`);
      } catch (error) {
        fault = reasonOf(error);
      }
    }
    loading = false;
    if (fault) announce(say(fault));
  }

  $effect(() => {
    if (linked) untrack(find);
  });
</script>

<Scatter />
<div class="frame">
  <TopBar title={t("join.title")}><Corner /></TopBar>
  <main class="page stack">
    <p class="logo"><Logo /></p>
    {#if invitation}
      <Doorstep {code} {invitation} />
    {:else if !loading}
      <div class="panel stack">
        <TextField
          label={t("join.code")}
          hint={t("join.code.hint")}
          error={fault && say(fault)}
          inputmode="numeric"
          placeholder="123 456 789"
          bind:value={typed}
          onenter={find}
        />
        <Button kind="primary" large onclick={find}>{t("join.find")}</Button>
      </div>
    {/if}
  </main>
</div>

<style>
  main {
    --page: 28rem;
    width: 100%;
    padding-inline: var(--space-2);
  }
  .logo {
    --logo: 16rem;
    text-align: center;
  }
</style>
