<!-- @component A button for what cannot be undone: it asks first. -->
<script lang="ts">
  import type { IconName } from "../art/icons";
  import { t } from "../lib/messages.svelte";
  import Button from "./Button.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    label: string;
    /** What will happen. */
    warning: string;
    icon?: IconName;
    quiet?: boolean;
    onconfirm: () => void;
  }

  let { label, warning, icon, quiet, onconfirm }: Props = $props();
  let asking = $state(false);

  function confirm() {
    asking = false;
    onconfirm();
  }
</script>

<Button kind={quiet ? "quiet" : "plain"} {icon} onclick={() => (asking = true)}>{label}</Button>
{#if asking}
  <Modal title={label} onclose={() => (asking = false)}>
    <p>{warning}</p>
    {#snippet actions()}
      <Button onclick={() => (asking = false)}>{t("kit.cancel")}</Button>
      <Button kind="danger" onclick={confirm}>{t("kit.confirm")}</Button>
    {/snippet}
  </Modal>
{/if}
