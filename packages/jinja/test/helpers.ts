import { plain, Render, Template } from "../src/index.js";

export function render(source, names = {}, options = {}) {
  const globals = (name) => (Object.hasOwn(names, name) ? names[name] : undefined);
  const text = new Render({ globals, ...options }).render(new Template(source, "t.sql"));
  return text instanceof Promise ? text.then(plain) : plain(text);
}
