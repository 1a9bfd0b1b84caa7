// What the site builder puts before search-worker.js, in the same script.

/** The address of the wasm, relative to the worker. */
declare const SEARCH_WASM: string;

/** Loads the wasm. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

declare namespace wasm_bindgen {
  /** See src/bin/search.rs. */
  class Search {
    static start(level: number, seed: number, squares: Uint32Array): Search | undefined;
    run(simulations: number): boolean;
    best(): number;
    proof(): number | undefined;
    simulations(): number;
    free(): void;
  }
}
