/** The WebAssembly of an AssemblyScript entry file, in Base64. `scripts/setup/assembly.js` compiles it. */
declare module '*?assembly' {
  const base64: string
  export default base64
}

/** What we use of it. TypeScript declares it only along with the DOM. */
declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array)
  }
  class Instance {
    constructor(module: Module, imports: object)
    readonly exports: unknown
  }
  interface Memory {
    readonly buffer: ArrayBuffer
  }
  interface Global {
    readonly value: number
  }
}
