/** Defined by swagger-ui-bundle.js, which the page loads first. */
declare function SwaggerUIBundle(options: object): void;

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
function followColourScheme(): void {
  document.documentElement.classList.toggle('dark-mode', prefersDark.matches);
}
followColourScheme();
prefersDark.addEventListener('change', followColourScheme);

interface Routes {
  keySeq(): Iterable<string>;
  filter(isKept: (group: unknown, tag: string) => boolean): Routes;
}
type ListProps = { specSelectors: { taggedOperations(): Routes } };
type System = { React: { createElement(type: unknown, props: object): unknown } };

/** Of a list of 150 rows or more, Swagger UI draws only those in view, which hides the rest from search and screen readers. */
function listForEachTag(List: unknown, { React }: System): (props: ListProps) => unknown {
  return (props) => {
    const routes = props.specSelectors.taggedOperations();
    return [...routes.keySeq()].map((key) => {
      const taggedOperations = (): Routes => routes.filter((_group, tag) => tag === key);
      const specSelectors = { ...props.specSelectors, taggedOperations };
      return React.createElement(List, { ...props, key, specSelectors });
    });
  };
}

const nothing = (): null => null;

SwaggerUIBundle({
  dom_id: '#routes',
  url: '/api/openapi.json',
  // The page contacts no other host, and no link can make it load another document.
  validatorUrl: null,
  queryConfigEnabled: false,
  plugins: [
    // The page has a heading of its own, and there is only one server.
    { components: { InfoContainer: nothing, ServersContainer: nothing } },
    { wrapComponents: { operations: listForEachTag } },
  ],
});
