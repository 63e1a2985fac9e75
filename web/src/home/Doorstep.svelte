<!-- @component An invitation. No seat is taken until the player says so. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import TextField from "../kit/TextField.svelte";
  import { arrive } from "../lib/focus";
  import { gameName } from "../lib/games";
  import { say, t } from "../lib/messages.svelte";
  import { ownName, rememberName } from "../lib/names";
  import { announce } from "../lib/notices.svelte";
  import { redirect } from "../lib/route.svelte";
  import { ask, randomId, reasonOf } from "../net/api";
  import { keepTicket } from "../net/tickets";
  import type { Invitation, Join, Message, Ticket } from "../protocol";
  import { summary } from "../settings/summary";

  let { code, invitation }: { code: string; invitation: Invitation } = $props();
  const { host, playing, locked, watchers, has_free_seat } = $derived(invitation);
  const game = $derived(gameName(invitation.options.type));
  const canSit = $derived(has_free_seat && !playing);
  const token = randomId(24);
  let name = $state(ownName());
  let fault = $state.raw<Message>();

  async function join(sit: boolean) {
    try {
      const body: Join = { name, sit, token };
      keepTicket(await ask<Ticket>(`tables/${code}/join`, { body }));
      rememberName(name);
      redirect(`table/${code}`);
    } catch (error) {
      announce(say((fault = reasonOf(error))));
    }
  }
</script>

<div class="panel stack">
  <hgroup>
    <h2 {@attach arrive}>{locked ? game : t("join.invited", { name: host, game })}</h2>
    <p class="hint">{summary(invitation)}</p>
  </hgroup>
  {#if locked}
    <Notice>{t("refusal.locked")}</Notice>
  {:else}
    {#if !canSit}<Notice>{t(playing ? "refusal.game_begun" : "refusal.table_full")}</Notice>{/if}
    {#if invitation.led}<Notice>{t("join.led")}</Notice>{/if}
    <TextField
      label={t("names.yours")}
      hint={t("names.hint")}
      error={fault && say(fault)}
      autocapitalize="words"
      bind:value={name}
      onenter={() => join(canSit)}
    />
    <Button kind="primary" large onclick={() => join(canSit)}>
      {t(canSit ? "join.sit" : watchers ? "join.watch" : "join.wait")}
    </Button>
    {#if canSit && watchers}
      <Button kind="quiet" icon="eye" onclick={() => join(false)}>{t("join.watch")}</Button>
    {/if}
  {/if}
</div>

<style>
  hgroup {
    text-align: center;
  }
  h2 {
    font-size: 1.5rem;
  }
</style>
