/** "1 file", "1,623 files". Only for the command line, whose text is always English. */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`
}
