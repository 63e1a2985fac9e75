<!-- @component The leader's link, and the ways to part with a group. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Confirm from "../kit/Confirm.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import Modal from "../kit/Modal.svelte";
  import Preferences from "../kit/Preferences.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import { go } from "../lib/route.svelte";
  import { request } from "../net/api";
  import { complain, type Group } from "./group.svelte";
  import { dropLink } from "./links";

  let { group, onclose }: { group: Group; onclose: () => void } = $props();
  const { id, token } = $derived(group.link);
  const link = $derived(new URL(`#/leader/${id}/${token}`, location.href).href);
  let field = $state<HTMLInputElement>();

  function copy() {
    field?.select();
    if (document.execCommand("copy")) toast(t("invite.copied"), "good");
  }

  const replace = () => group.replaceLink().then(() => toast(t("lead.replaced"), "good"), complain);

  function forget() {
    dropLink(group.link);
    go("lead");
  }

  async function erase() {
    if (!(await request(group.path, { method: "DELETE", token }).catch(complain))) return;
    forget();
    toast(t("lead.erased"), "good");
  }
</script>

<Modal title={t("menu.title")} {onclose}>
  <TextField
    label={t("lead.own_link")}
    hint={t("lead.own_link.hint")}
    readonly
    value={link}
    bind:input={field}
  />
  <div class="buttons">
    <Button icon="copy" onclick={copy}>{t("invite.copy")}</Button>
    <Confirm
      icon="shuffle"
      label={t("lead.replace")}
      warning={t("lead.replace.warning")}
      onconfirm={replace}
    />
  </div>
  <Disclosure summary={t("preferences.title")}><Preferences /></Disclosure>
  <Button kind="quiet" icon="info" href="#/privacy">{t("privacy.title")}</Button>
  <Confirm
    icon="hidden"
    label={t("lead.forget")}
    warning={t("lead.forget.warning")}
    onconfirm={forget}
  />
  <Confirm
    icon="erase"
    label={t("lead.erase")}
    warning={t("lead.erase.warning")}
    onconfirm={erase}
  />
</Modal>
