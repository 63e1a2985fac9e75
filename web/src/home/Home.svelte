<script lang="ts">
  import Logo from "../art/Logo.svelte";
  import Scatter from "../art/Scatter.svelte";
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import TextField from "../kit/TextField.svelte";
  import { arrive } from "../lib/focus";
  import { t } from "../lib/messages.svelte";
  import { nameOr, ownName } from "../lib/names";
  import { site } from "../net/site.svelte";
  import Rules from "../pieces/Rules.svelte";
  import BotChoice from "../settings/BotChoice.svelte";
  import SettingsForm from "../settings/SettingsForm.svelte";
  import { summary } from "../settings/summary";
  import Corner from "./Corner.svelte";
  import GameTiles from "./GameTiles.svelte";
  import Names from "./Names.svelte";
  import { Plan } from "./plan.svelte";
  import Resume from "./Resume.svelte";

  const plan = new Plan();
  const { habits } = plan;
  let name = $state(ownName());
  let dialog = $state<"options" | "device" | "invite" | "rules">();
  const close = () => (dialog = undefined);

  const playComputer = () =>
    plan.open([name], { type: "AddBot", level: habits.level }, { type: "Start" });
</script>

<svelte:head><title>Toutilix</title></svelte:head>

<Scatter />
<header><Corner /></header>
<main class="page stack">
  <hgroup>
    <h1 {@attach arrive}><Logo /></h1>
    <p>{t("home.tagline")}</p>
  </hgroup>
  <Resume />
  <GameTiles bind:game={habits.game} />
  <div class="ways">
    <Button kind="primary" large icon="robot" onclick={playComputer}>{t("home.computer")}</Button>
    <Button icon="device" onclick={() => (dialog = "device")}>{t("home.device")}</Button>
    <Button icon="people" onclick={() => (dialog = "invite")}>{t("home.invite")}</Button>
  </div>
  <div class="row chosen">
    <p class="hint">
      {summary(plan.settings)}<br />{t("summary.bot", { level: t(`bots.${habits.level}`) })}
    </p>
    <Button kind="quiet" icon="edit" onclick={() => (dialog = "options")}>
      {t("settings.title")}
    </Button>
  </div>
  <nav>
    <Button kind="quiet" icon="link" href="#/join">{t("home.join")}</Button>
    <Button kind="quiet" icon="book" onclick={() => (dialog = "rules")}>{t("rules.title")}</Button>
    <Button kind="quiet" icon="search" href="#/toolbox">{t("tools.title")}</Button>
    <Button kind="quiet" icon="eye" href="#/lead">{t("lead.title")}</Button>
  </nav>
  <Resume folded />
</main>
<footer class="page hint">{t("home.credits")} <a href="#/privacy">{t("privacy.title")}</a></footer>

{#if dialog === "options"}
  <Modal title={t("settings.title")} onclose={close}>
    <TextField
      label={t("names.yours")}
      placeholder={nameOr("", 0)}
      autocapitalize="words"
      bind:value={name}
    />
    <BotChoice bind:level={habits.level} />
    <SettingsForm bind:settings={plan.settings} />
    <Button kind="primary" onclick={close}>{t("kit.done")}</Button>
  </Modal>
{:else if dialog === "device"}
  <Names
    title={t("names.title")}
    action={t("lobby.start")}
    counts={site.welcome.player_counts[habits.game] ?? [2, 2]}
    onready={(names) => plan.open(names, { type: "Start" })}
    onclose={close}
  />
{:else if dialog === "invite"}
  <Names
    title={t("names.yours")}
    action={t("home.open_table")}
    counts={[1, 1]}
    onready={(names) => plan.open(names)}
    onclose={close}
  />
{:else if dialog === "rules"}
  <Rules game={habits.game} onclose={close} />
{/if}

<style>
  header {
    display: flex;
    justify-content: end;
    padding: var(--space-1) var(--space-2) 0;
  }
  main {
    padding-block: 0;
  }
  hgroup {
    --logo: clamp(17rem, 40vw, 26rem);
    text-align: center;
  }
  hgroup p {
    color: var(--ink-soft);
    font: 450 clamp(1rem, 2.4vw, 1.25rem) / 1.3 var(--font-display);
    text-wrap: balance;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(40%, 8.5rem, 100%), 1fr));
    gap: var(--space-3) min(var(--space-5), 3vw);
  }
  .ways > :global(:first-child) {
    grid-column: 1 / -1;
  }
  .ways > :global(*) {
    min-height: 3.5rem;
    padding-inline: var(--space-2);
  }
  .chosen {
    --gap: 0;
    flex-wrap: nowrap;
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-2));
  }
  .chosen > :global(.button),
  nav > :global(.button) {
    padding-inline: var(--space-1);
  }
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    padding-top: var(--space-2);
    border-top: 2px dashed var(--line);
  }
  @media (width < 34rem) {
    nav > :global(.button),
    .ways > :global(.plain) {
      flex-direction: column;
      justify-content: start;
      gap: var(--space-1);
      padding: var(--space-2) 0;
      font-size: 1rem;
      text-align: center;
    }
  }
  footer {
    padding-top: var(--space-2);
    text-align: center;
    text-wrap: balance;
  }
</style>
