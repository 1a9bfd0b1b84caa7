// @ts-check
// Starts both downloads before the rest of the page has arrived, and says so if they fail.
{
  const root = document.documentElement;

  /** @returns {Promise<void>} */
  const start = async () => {
    const glue = "./app.js";
    const [wasm, app] = await Promise.all([
      fetch("./app_bg.wasm"),
      import(glue),
      new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
    ]);
    await app.default({ module_or_path: wasm });
  };

  if (typeof WebAssembly === "object") {
    start().then(
      () => dispatchEvent(new Event("app-started")),
      (error) => {
        root.dataset.load = "failed";
        console.error(error);
      },
    );
  } else {
    root.dataset.load = "no-wasm";
  }
}
