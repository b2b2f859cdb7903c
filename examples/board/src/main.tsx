import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "../../html/host.css";
import "./board.css";
import { App } from "./App.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App reinsUrl={import.meta.env.REINS_URL ?? "http://127.0.0.1:4000"} />
  </StrictMode>,
);
