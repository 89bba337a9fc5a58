/** An element. Strings among its children stay text. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button. */
export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, label);
}

/** One of the page's own elements. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

/** Says what went wrong. The lobby's refusals have their reason in `details`. */
export function report(error: { readonly message: string; readonly details?: unknown }): void {
  byId("problem").textContent = typeof error.details === "string" ? error.details : error.message;
  byId("problem").scrollIntoView();
}

/** Shows a form, and hands over its fields when it is sent. */
export function showForm(id: string, send: (fields: FormData) => Promise<void>): void {
  const form = byId(id) as HTMLFormElement;
  form.hidden = false;
  form.onsubmit = (event): void => {
    event.preventDefault();
    // A second press would take a second seat.
    form.inert = true;
    send(new FormData(form))
      .catch(report)
      .finally(() => {
        form.inert = false;
      });
  };
}
