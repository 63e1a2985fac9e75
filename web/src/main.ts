import { mount } from "svelte";
import App from "./App.svelte";
import { applyPreferences } from "./lib/preferences.svelte";

await applyPreferences();
mount(App, { target: document.body });
