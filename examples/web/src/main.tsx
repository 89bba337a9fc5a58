import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/cards.css";
import "./styles/table.css";
import "./styles/boards.css";
import "./styles/sidebar.css";
import "./styles/phone.css";

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
