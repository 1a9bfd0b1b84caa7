// What the site builder puts before search-worker.js, in the same script.

/** The address of the wasm, relative to the worker. */
declare const SEARCH_WASM: string;
declare const SEARCH_BYTES: number;

/** Loads the wasm. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

declare namespace wasm_bindgen {
  /** See src/bin/workers/work.rs. */
  class Work {
    static start(request: string): Work | undefined;
    go_on(request: string): boolean;
    millis(): number;
    run(simulations: number): boolean;
    reply(): string | undefined;
    free(): void;
  }
}
