// What the bundle defines before the theme's own scripts, and what they define for Rust.

declare const morphdom: typeof import("morphdom").default;

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  start(): void;
};

interface SearchIndex {
  search(query: string, options: unknown): { ref: string }[];
  documentStore: { getDoc(ref: string): { body: string; breadcrumbs: string } };
}

interface Window {
  nimbookPatch(element: Element, html: string): void;
  elasticlunr: { Index: { load(saved: unknown): SearchIndex } };
  search: { index?: unknown; search_options?: unknown; doc_urls?: string[] };
}
