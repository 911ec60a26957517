/** Strings become text nodes, so nothing that a member wrote is ever parsed. */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value) node.setAttribute(name, value);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function update(kept, fresh) {
  if (kept.isEqualNode(fresh)) return kept;
  if (kept.nodeType === Node.TEXT_NODE) return fresh;
  for (const name of kept.getAttributeNames())
    if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of fresh.attributes) kept.setAttribute(name, value);
  show(kept, [...fresh.childNodes]);
  return kept;
}

/** Changes only what differs, so that focus, selection and scrolling outlast an update. */
export function show(parent, nodes) {
  const present = [...parent.childNodes];
  const named = new Map(present.map((node) => [node.id, node]));
  const unnamed = present.filter((node) => !node.id);
  const wanted = nodes.filter(Boolean).map((fresh) => {
    const kept = fresh.id ? named.get(fresh.id) : unnamed.shift();
    return kept?.nodeName === fresh.nodeName ? update(kept, fresh) : fresh;
  });
  for (const node of present) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}
