import { createApp } from "vue";
import "../html/host.css";
import App from "./App.vue";

createApp(App, { reinsUrl: import.meta.env.REINS_URL ?? "http://127.0.0.1:4000" }).mount("#app");
