// Walks a document through its shadow roots. Named elements can shadow the properties of a document or a form,
// even in an isolated world, hence the prototypes.

const closedRoots = new Map<Element, ShadowRoot>();

/** A script cannot reach a closed root, so DevTools hands each one in. */
export function adoptClosedRoot(root: ShadowRoot): void {
  closedRoots.set(root.host, root);
}

export function shadowRootOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot instanceof ShadowRoot ? element.shadowRoot : closedRoots.get(element);
}

export function rootElement(): Element | null {
  return Reflect.get(Document.prototype, 'documentElement', document);
}

export function parentOf(node: Node): Element | null {
  const parent: Node | null = Reflect.get(Node.prototype, 'parentNode', node);
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

export function* lineageOf(element: Element | null): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) yield current;
}

/** The elements and the text under `root`, in order. */
export function* nodesIn(root: Node): Generator<Node> {
  const shown = NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT;
  const walker = Document.prototype.createTreeWalker.call(document, root, shown);
  for (let node: Node | null = root; node; node = walker.nextNode()) {
    yield node;
    const shadowRoot = node instanceof Element && shadowRootOf(node);
    if (shadowRoot) yield* nodesIn(shadowRoot);
  }
}

/** In order, with `root` first. */
export function elementsIn(root: Element): Element[] {
  const elements: Element[] = [];
  const add = (element: Element): void => {
    elements.push(element);
    shadowRootOf(element)?.querySelectorAll('*').forEach(add);
  };
  add(root);
  Element.prototype.querySelectorAll.call(root, '*').forEach(add);
  return elements;
}

/** The innermost element at this point of the viewport. */
export function elementAt(x: number, y: number): Element | null {
  let element = Document.prototype.elementFromPoint.call(document, x, y);
  for (;;) {
    const inner = element && shadowRootOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) return element;
    element = inner;
  }
}
