// @ts-check

/** @type {import("stylelint").Config} */
export default {
  extends: "stylelint-config-standard",
  rules: {
    // Block__element--modifier, as in the page contract.
    "selector-class-pattern": "^[a-z]+(-[a-z]+)*(__[a-z]+)?(--[a-z]+(-[a-z]+)*)?$",
  },
};
