<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../kit/Button.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import Modal from "../kit/Modal.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../lib/messages.svelte";
  import { toast } from "../lib/notices.svelte";
  import type { Preset } from "../protocol";
  import { complain, knownGroups, type Group } from "./group.svelte";
  import { MaterialDraft } from "./material.svelte";
  import MaterialForm from "./MaterialForm.svelte";

  let { group, onclose }: { group: Group; onclose: () => void } = $props();
  const draft = new MaterialDraft(untrack(() => group.view.material));
  let name = $state("");
  let borrowed = $state.raw<Preset[]>([]);

  void knownGroups().then((groups) => {
    borrowed = groups.flatMap(({ id, view }) => (id === group.link.id ? [] : view.presets));
  });

  async function apply() {
    const material = await draft.read().catch(complain);
    if (material && (await group.do({ type: "SetMaterial", material }))) onclose();
  }

  async function savePreset() {
    const material = await draft.read().catch(complain);
    if (!material || !(await group.do({ type: "SavePreset", name, material }))) return;
    toast(t("lead.preset.saved", { name }), "good");
    name = "";
  }
</script>

<Modal title={t("lead.material")} wide {onclose}>
  <MaterialForm {draft} presets={[...group.view.presets, ...borrowed]}>
    <Disclosure summary={t("lead.preset.keep")}>
      <TextField label={t("lead.preset.name")} bind:value={name} onenter={savePreset} />
      <Button icon="star" onclick={savePreset}>{t("lead.preset.save")}</Button>
      {#each group.view.presets as { name } (name)}
        <Button kind="quiet" icon="close" onclick={() => group.do({ type: "DropPreset", name })}>
          {t("lead.preset.drop", { name })}
        </Button>
      {/each}
    </Disclosure>
  </MaterialForm>
  <p class="hint">{t("lead.material.hint")}</p>
  <Button kind="primary" onclick={apply}>{t("lead.material.apply")}</Button>
</Modal>
