import 'svelte/elements'

// Chromium has this attribute of ARIA 1.3, and Svelte's types do not.
declare module 'svelte/elements' {
  interface AriaAttributes {
    'aria-description'?: string
  }
}
