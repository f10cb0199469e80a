/** An element of lib/host/web/page-html.ts. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Calls `use` with the text of the form's input. */
export function onSubmit(id: string, use: (text: string) => void): void {
  document.getElementById(id)?.addEventListener('submit', (event) => {
    const input = byId<HTMLInputElement>(`${id}-input`);
    event.preventDefault();
    use(input.value);
  });
}
